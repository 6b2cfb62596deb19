import type { HeartsView } from '@seatkeeper/hearts'
import { useCardName } from '../cards/names.ts'
import { Hand } from '../scene/Hand.tsx'
import { useTableText } from './text.ts'
import type { Choice } from './use-choice.ts'

export function OwnHand({ game, choice }: { game: HeartsView; choice: Choice }) {
  const t = useTableText()
  const cardName = useCardName()
  const cards = game.hand.map((card) => {
    const received = game.tricks.length === 0 && game.received.includes(card)
    const raised = choice.raised.includes(card)
    return {
      card,
      label: received ? t('received', { card: cardName(card) }) : cardName(card),
      enabled: !choice.whyNot(card),
      pressed: choice.owed === 'pass' ? raised : undefined,
      raised,
      tag: received ? t('new') : undefined,
    }
  })
  return <Hand label={t('yourHand')} cards={cards} onChoose={choice.choose} />
}
