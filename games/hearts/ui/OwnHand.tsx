import { arrangeHand, cardName, Hand } from '@seatkeeper/cards/react'
import { useTablePreferences } from '@seatkeeper/react/games'
import type { HeartsView } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

const confirmers = { never: [], touch: ['touch'], always: ['touch', 'mouse', 'pen'] } as const

export function OwnHand({ game, choice }: { game: HeartsView; choice: Choice }) {
  const preferences = useTablePreferences()
  const cards = arrangeHand(game.hand, preferences).map((card) => {
    const received = game.tricks.length === 0 && game.received.includes(card)
    const queued = card === choice.ahead.move
    const raised = queued || choice.raised.includes(card)
    return {
      card,
      label: received ? t('received', { card: cardName(card) }) : cardName(card),
      enabled: !choice.whyNot(card),
      pressed: choice.owed === 'pass' || choice.isOpenAhead ? raised : undefined,
      raised,
      queued,
      tag: queued ? t('ahead.tag') : received ? t('new') : undefined,
    }
  })
  // Out of turn, the second tap of a habit would withdraw the card that the first chose.
  const confirmsBy = choice.isOpenAhead ? [] : confirmers[choice.owed === 'pass' ? 'touch' : preferences.confirm]
  return <Hand label={t('yourHand')} cards={cards} confirmsBy={confirmsBy} onChoose={choice.choose} />
}
