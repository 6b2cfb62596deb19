import type { CardOrJoker } from '@seatkeeper/cards'
import { arrangeHand, cardName, Hand } from '@seatkeeper/cards/react'
import { type MatchView, useTablePreferences } from '@seatkeeper/react/games'
import { type DouDizhu, MOST_CARDS, strengthOf } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

interface Props {
  view: MatchView<DouDizhu>
  choice: Choice
  /** To be played when the turn comes. */
  queued: CardOrJoker[] | undefined
}

export function OwnHand({ view: { game, board }, choice, queued = [] }: Props) {
  const hand = arrangeHand(game.hand, useTablePreferences(), { sortBy: 'rank', sortOrder: 'descending', strengthOf })
  const enabled = game.phase === 'playing' && !board.clock.pause
  const toggle: Choice['toggle'] = (touched) => enabled && choice.toggle(touched)
  const cards = hand.map((card) => {
    const raised = choice.cards.includes(card)
    const tag = game.plays.length === 0 && game.kitty.includes(card) ? t('fromKitty') : undefined
    return { card, label: cardName(card), enabled, pressed: raised, raised, queued: queued.includes(card), tag }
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
