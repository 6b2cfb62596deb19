import fc from 'fast-check'
import { expect, test } from 'vitest'
import { highCard } from '../src/high-card.ts'
import { Bench } from './bench.ts'
import { anyHistory, anyTable, liveThrough, randomFrom, stepsAlike } from './mishaps.ts'

const options = { hands: 2, cards: 4 }

test('whatever happens, a client that folds its steps has the view of the server, and the table ends', () => {
  const property = fc.property(anyTable, anyHistory, fc.nat(), (choices, history, seed) => {
    // The bench compares the views after every step.
    const table = new Bench({ ...choices, options, random: randomFrom(seed) })
    liveThrough(table, history)
    expect(table.board.phase.kind).toBe('ended')
    expect(table.effectsOf('ended')).toHaveLength(1)
    expect(table.effectsOf('seat_freed')).toHaveLength(table.events('seated').length)
  })
  fc.assert(property, { numRuns: 100 })
})

test('two deals that differ only in hidden cards send a seat the same bytes until such a card is shown', () => {
  const game = highCard(4)
  let secretsKept = 0
  const property = fc.property(anyTable, anyHistory, fc.nat(), fc.nat(3), (choices, history, seed, viewer) => {
    // The bot plays from the top, so the lowest card of a hand is shown last. In the twin it is another card.
    const lowered = (hand) => hand.map((card) => (card === Math.min(...hand) ? -1 - card : card))
    const deal = (state, random) => ({
      hands: game.deal(state, random).hands.map((hand, seat) => (seat === viewer ? hand : lowered(hand))),
    })
    const worlds = [game, { ...game, deal }].map((rules) => {
      const table = new Bench({ ...choices, game: rules, options, random: randomFrom(seed) })
      liveThrough(table, history)
      return table
    })
    const { steps } = worlds[1]
    const shown = steps.findIndex(({ events }) => events.some((event) => event.game < 0))
    expect(stepsAlike(worlds, viewer)).toBe(shown < 0 ? steps.length : shown)
    if (shown > 0) secretsKept++
  })
  fc.assert(property, { numRuns: 50 })
  expect(secretsKept).toBeGreaterThan(5)
})
