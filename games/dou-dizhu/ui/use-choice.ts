import type { CardOrJoker } from '@seatkeeper/cards'
import type { MatchView } from '@seatkeeper/react/games'
import { useState } from 'react'
import { combinationToBeat, type DouDizhu } from '../rules/index.ts'
import { hintAfter, hintsFor, startingWith } from './hints.ts'

export interface Choice {
  /** In the order of the hand. */
  cards: CardOrJoker[]
  /** "Play" was pressed in this turn, and nothing has been chosen since. */
  isMissed: boolean
  toggle: (cards: CardOrJoker[]) => void
  /** Steps on to the next play that would do. The round starts with `first`, which is empty for a pass. */
  hint: (first?: CardOrJoker[]) => void
  select: (cards: CardOrJoker[]) => void
  clear: () => void
  miss: () => void
}

interface Draft {
  hand: string
  cards: CardOrJoker[]
  /** The number of plays that had been made. */
  missedAt?: number
}

/** The cards that the player has picked, in or before their turn. They are forgotten when the hand ends, or at a take-back. */
export function useChoice({ game, board }: MatchView<DouDizhu>): Choice {
  const hand = `${game.handNumber} ${board.takeBacks}`
  const [kept, setDraft] = useState<Draft>()
  const draft = kept?.hand === hand && game.phase === 'playing' ? kept : undefined
  const cards = game.hand.filter((card) => draft?.cards.includes(card))
  const choose = (chosen: CardOrJoker[]) => setDraft({ hand, cards: chosen })
  return {
    cards,
    isMissed: draft?.missedAt === game.plays.length,
    toggle: (touched) => choose(game.hand.filter((card) => cards.includes(card) !== touched.includes(card))),
    hint: (first) => choose(hintAfter(cards, startingWith(first, hintsFor(game.hand, combinationToBeat(game))))),
    select: choose,
    clear: () => choose([]),
    miss: () => setDraft({ hand, cards, missedAt: game.plays.length }),
  }
}
