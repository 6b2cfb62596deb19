import { cardName, Hand } from '@seatkeeper/cards/react'
import type { HeartsView } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

export function OwnHand({ game, choice }: { game: HeartsView; choice: Choice }) {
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
