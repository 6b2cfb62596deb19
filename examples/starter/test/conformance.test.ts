import { checkGame } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'
import { game } from '../rules/index.ts'

test('the rules are pure, keep their secrets and end, under faults too', () => checkGame(game))

test('the highest bid takes the prize, and the bids are shown only once all are in', () => {
  const state = { prize: 4, hands: [[1], [3], [2]], bids: [null, null, null], lastBids: [], scores: [0, 0, 0] }
  const { moves, view, result } = game.definition
  const bid = (seat, card) => moves.bid({ state, seat, random: () => 0 }, card)
  bid(0, 1)
  bid(1, 3)
  expect(view(state, 2)).toEqual({ prize: 4, lastBids: [], hand: [2], ownBid: null })
  bid(2, 2)
  expect(view(state, null).lastBids).toEqual([1, 3, 2])
  expect(result(state)).toEqual({ scores: [0, 4, 0] })
})
