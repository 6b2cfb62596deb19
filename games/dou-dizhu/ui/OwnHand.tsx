import { cardName, Hand } from '@seatkeeper/cards/react'
import type { MatchView } from '@seatkeeper/react/games'
import { type DouDizhu, MOST_CARDS } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

export function OwnHand({ view: { game, board }, choice }: { view: MatchView<DouDizhu>; choice: Choice }) {
  const enabled = game.phase === 'playing' && !board.clock.pause
  const toggle: Choice['toggle'] = (touched) => enabled && choice.toggle(touched)
  const cards = game.hand.map((card) => {
    const raised = choice.cards.includes(card)
    const tag = game.plays.length === 0 && game.kitty.includes(card) ? t('fromKitty') : undefined
    return { card, label: cardName(card), enabled, pressed: raised, raised, tag }
  })
  return (
    <Hand
      label={t('yourHand')}
      cards={cards}
      capacity={MOST_CARDS}
      onChoose={(card) => toggle([card])}
      onSweep={toggle}
    />
  )
}
