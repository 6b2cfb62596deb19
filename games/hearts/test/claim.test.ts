import { anyOf } from '@seatkeeper/cards'
import { seeded } from '@seatkeeper/testkit/strength'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { certaintyOf, claimIn, hearts, legalCards } from '../rules/index.ts'
import { anyHouseRules, dealt, MIXED, matchSteps, move, play, SUITED } from './playing.ts'

const claim = { claim: true }
const legalIn = (state) => legalCards(hearts.viewFor(state, state.public.turn))
const outcomeOf = ({ public: { sheet, totals, phase } }) => {
  const { points, moon } = sheet.at(-1)
  return JSON.stringify({ points, moon, totals, phase })
}

/** Every ending of the last two tricks, after random cards up to them. */
function endings(state, random) {
  if (state.public.phase !== 'playing') return [state]
  const tried = state.public.tricks.length >= 11 ? legalIn(state) : [anyOf(legalIn(state), random)]
  return tried.flatMap((card) => endings(play(state, card), random))
}

test('a claim is taken just when the seat’s own view offers it, and scores as every way of playing on does', () => {
  const met = { no_points: 0, all_tricks: 0 }
  const property = fc.property(fc.nat(), anyHouseRules(fc.constant(40)), (seed, options) => {
    const random = seeded(seed)
    for (const { state, mover } of matchSteps(seed, options)) {
      if (state.public.phase !== 'playing') continue
      const view = hearts.viewFor(state, mover)
      const { event } = hearts.decide(state, mover, claim)
      expect(event?.claim).toBe(certaintyOf(view, view.hand))
      if (!event) continue
      met[event.claim]++

      const after = hearts.apply(state, event, mover)
      const others = Array.from({ length: 5 }, () => endings(state, random)).flat()
      expect(new Set(others.map(outcomeOf))).toEqual(new Set([outcomeOf(after)]))
      expect(event.rest.reduce(play, state).public.tricks).toEqual(after.public.tricks)
      for (const viewer of [0, 1, 2, 3, null]) {
        const folded = hearts.foldView(hearts.viewFor(state, viewer), hearts.eventFor(event, viewer, mover), mover)
        expect(folded).toStrictEqual(hearts.viewFor(after, viewer))
      }
    }
  })
  fc.assert(property, { numRuns: 40 })
  expect(Math.min(met.no_points, met.all_tricks)).toBeGreaterThan(5)
})

test('a leader whom nobody can beat shoots the moon in one move, and the jack counts on top', () => {
  const after = move(dealt(SUITED, 'none', { jackOfDiamonds: true }), 0, claim)
  expect(after.public).toMatchObject({ phase: 'between', totals: [-10, 26, 26, 26] })
  expect(claimIn(after.public)).toMatchObject({ seat: 0, certainty: 'all_tricks', cards: 52 })
  expect(claimIn(hearts.apply(after, hearts.deal(after, seeded(1)), null).public)).toBeUndefined()
})

test('a claim is refused while anything can still be lost, out of turn, and during the pass', () => {
  expect(hearts.decide(dealt(MIXED), 0, claim)).toEqual({ illegal: 'not_certain' })
  expect(hearts.decide(dealt(SUITED), 1, claim)).toEqual({ illegal: 'not_your_turn' })
  expect(hearts.decide(dealt(SUITED, 'left'), 0, claim)).toEqual({ illegal: 'not_playing' })
})
