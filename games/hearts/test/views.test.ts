import { deepStrictEqual } from 'node:assert'
import { anyOf, DECK, shuffled } from '@seatkeeper/cards'
import { seeded } from '@seatkeeper/testkit/strength'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dealOf } from '../rules/game.ts'
import { hearts, heartsView, legalCards, receivesFrom } from '../rules/index.ts'
import { anyHouseRules, before, matchSteps } from './playing.ts'

const viewers = fc.constantFrom(0, 1, 2, 3, null)
const options = anyHouseRules(fc.integer({ min: 1, max: 70 }))
const overTheWire = (value) => JSON.parse(JSON.stringify(value))

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(value).forEach(frozen)
  return Object.freeze(value)
}

test('folding the events that a viewer is sent always gives its view, as plain JSON, changing no argument', () => {
  const property = fc.property(fc.nat(), options, viewers, (seed, rules, viewer) => {
    let view = hearts.viewFor(before('left', rules), viewer)
    for (const { event, mover, after } of matchSteps(seed, rules)) {
      view = heartsView.foldView(frozen(view), frozen(overTheWire(hearts.eventFor(event, viewer, mover))), mover)
      deepStrictEqual(overTheWire(view), hearts.viewFor(frozen(after), viewer))
      deepStrictEqual(heartsView.progress(view), hearts.progress(after))
    }
    expect(view.phase).toBe('over')
  })
  fc.assert(property, { numRuns: 30 })
})

test('a prediction is what the server then says, unless the move sets off the exchange', () => {
  const property = fc.property(fc.nat(), options, (seed, rules) => {
    for (const { state, mover, chosen, event, after } of matchSteps(seed, rules)) {
      if (!chosen || event.exchange) continue
      deepStrictEqual(heartsView.predict(hearts.viewFor(state, mover), chosen), hearts.viewFor(after, mover))
    }
  })
  fc.assert(property, { numRuns: 15 })
})

test('two deals that differ only in hidden cards send a viewer the same bytes until such a card is shown', () => {
  let playsCompared = 0
  const directions = fc.constantFrom('left', 'across', 'right', 'none')
  const property = fc.property(
    fc.nat(),
    directions,
    viewers,
    fc.integer({ min: 1, max: 6 }),
    (seed, direction, viewer, swaps) => {
      const random = seeded(seed)
      const start = before(direction)
      const { hands } = hearts.deal(start, random)
      const passes = hands.map((hand) => shuffled(hand, random).slice(0, 3))

      // The two of clubs is shown by whose turn comes first.
      const received = viewer === null || direction === 'none' ? [] : passes[receivesFrom(viewer, direction)]
      const known = ['2C', ...(hands[viewer] ?? []), ...received]
      const hidden = shuffled(
        DECK.filter((card) => !known.includes(card)),
        random,
      ).slice(0, swaps * 2)
      const twinOf = (card) => (hidden.includes(card) ? hidden[hidden.indexOf(card) ^ 1] : card)

      let worlds = [start, start]
      function step(mover, events) {
        worlds = worlds.map((state, world) => hearts.apply(state, events[world], mover))
        const [one, other] = worlds.map((state, world) =>
          JSON.stringify([hearts.eventFor(events[world], viewer, mover), hearts.viewFor(state, viewer)]),
        )
        expect(other).toBe(one)
      }
      const decide = (seat, moves) => worlds.map((state, world) => hearts.decide(state, seat, moves[world]).event)

      step(null, [
        dealOf(start, hands),
        dealOf(
          start,
          hands.map((hand) => hand.map(twinOf)),
        ),
      ])
      for (const seat of direction === 'none' ? [] : shuffled([0, 1, 2, 3], random)) {
        step(seat, decide(seat, [{ pass: passes[seat] }, { pass: passes[seat].map(twinOf) }]))
      }
      while (worlds[0].public.phase === 'playing') {
        const seat = worlds[0].public.turn
        const [one, other] = worlds.map((state) => legalCards(hearts.viewFor(state, seat)))
        const common = one.filter((card) => other.includes(card))
        if (common.length === 0) break
        const play = anyOf(common, random)
        step(seat, decide(seat, [{ play }, { play }]))
        playsCompared++
      }
    },
  )
  fc.assert(property, { numRuns: 200 })
  expect(playsCompared).toBeGreaterThan(1000)
})
