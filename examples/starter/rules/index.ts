import { defineGame } from '@seatkeeper/table'
import * as z from 'zod'

interface State {
  /** What the die says that this round is worth. */
  prize: number
  /** By seat, as are the rest. */
  hands: number[][]
  /** Null until that seat has bid. */
  bids: (number | null)[]
  lastBids: number[]
  scores: number[]
}

/** Each round a die sets a prize. Everyone bids one card in secret, and the highest takes it. */
export const game = defineGame({
  id: 'my-game',
  title: { en: 'My game' },
  seats: 3,
  options: z.object({ rounds: z.int().min(1).max(8).default(5) }),

  setup({ seats, options: { rounds }, random, shuffle }): State {
    const deck = shuffle(Array.from({ length: seats * rounds }, (_, card) => card + 1))
    const hands = Array.from({ length: seats }, () => deck.splice(0, rounds).sort((a, b) => a - b))
    return { prize: 1 + random(6), hands, bids: hands.map(() => null), lastBids: [], scores: hands.map(() => 0) }
  },

  turn: ({ bids }) => bids.flatMap((bid, seat) => (bid === null ? seat : [])),

  moves: {
    bid({ state, seat, random }, card: number) {
      state.bids[seat] = card
      state.hands = state.hands.map((hand) => hand.filter((held) => held !== card))
      const bids = state.bids.filter((bid) => bid !== null)
      if (bids.length < state.bids.length) return

      const winner = bids.indexOf(Math.max(...bids))
      state.scores = state.scores.map((score, each) => (each === winner ? score + state.prize : score))
      state.lastBids = bids
      state.bids = bids.map(() => null)
      state.prize = 1 + random(6)
    },
  },

  legal: ({ hands }, seat) => ({ bid: hands[seat] }),

  view: ({ prize, hands, bids, lastBids }, seat) => ({
    prize: hands.some((hand) => hand.length > 0) ? prize : null,
    lastBids,
    hand: seat === null ? [] : (hands[seat] ?? []),
    ownBid: seat === null ? null : (bids[seat] ?? null),
  }),

  secrets: () => ['hands.*', 'bids.*'],
  scores: ({ scores }) => scores,
  result: ({ hands, scores }) => hands.every((hand) => hand.length === 0) && { scores },
})
