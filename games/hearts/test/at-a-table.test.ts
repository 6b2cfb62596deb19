import { suitOf } from '@seatkeeper/cards'
import { seeded } from '@seatkeeper/testkit/strength'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Bench } from '../../../packages/table/test/bench.ts'
import { anyHistory, anyTable, liveThrough, stepsAlike } from '../../../packages/table/test/mishaps.ts'
import { dealOf } from '../rules/game.ts'
import { hearts, legalCards } from '../rules/index.ts'

/** Takes cards by their place in the sorted hand, so it plays two deals of one shape alike. */
const bot = (view) => (view.phase === 'passing' ? { pass: view.hand.slice(0, 3) } : { play: legalCards(view)[0] })

function played(choices, history, seed, target, game = hearts) {
  const options = hearts.schemas.options.parse({ target })
  const table = new Bench({ ...choices, game, options, bot, random: seeded(seed) })
  liveThrough(table, history)
  return table
}

test('whatever happens at a table of Hearts, a client that folds its steps has the view of the server', () => {
  const property = fc.property(anyTable, anyHistory, fc.nat(), (choices, history, seed) => {
    // The bench compares the views after every step.
    expect(played(choices, history, seed, 30).board.phase.kind).toBe('ended')
  })
  fc.assert(property, { numRuns: 15 })
})

test('two deals that differ only in hidden cards send a seat the same bytes until such a card is shown', () => {
  let stepsCompared = 0
  const property = fc.property(
    anyTable,
    anyHistory,
    fc.nat(),
    fc.nat(3),
    fc.nat(),
    (choices, history, seed, viewer, pick) => {
      // Neighbouring cards in two other hands change places. Neither may be passed to the viewer, who would see it.
      const { hands } = hearts.deal(hearts.start({}), seeded(seed))
      const giver = (viewer + 3) % 4
      const hidden = hands.flatMap((hand, seat) => (seat === viewer ? [] : hand.slice(seat === giver ? 3 : 0)))
      const holder = (card) => hands.findIndex((hand) => hand.includes(card))
      // Two cards that the pass brings into one hand would leave the deals alike.
      const keeper = (card) => (holder(card) + Number(hands[holder(card)].indexOf(card) < 3)) % 4
      const areApart = (card, next) => holder(card) !== holder(next) && keeper(card) !== keeper(next)
      const pairs = hidden.flatMap((card) => {
        const next = '3456789TJ'['23456789T'.indexOf(card[0])] + suitOf(card)
        return card !== '2C' && hidden.includes(next) && areApart(card, next) ? [[card, next]] : []
      })
      fc.pre(pairs.length > 0)
      const pair = pairs[pick % pairs.length]
      const swapped = hands.map((hand) =>
        hand.map((card) => (pair.includes(card) ? pair[1 - pair.indexOf(card)] : card)),
      )

      const worlds = [hands, swapped].map((dealt) =>
        played(choices, history, seed, 1, { ...hearts, deal: (state) => dealOf(state, dealt) }),
      )
      const { steps } = worlds[0]
      const shown = steps.findIndex(({ events }) => events.some((event) => pair.includes(event.game)))
      expect(stepsAlike(worlds, viewer)).toBe(shown < 0 ? steps.length : shown)
      stepsCompared += Math.max(shown, 0)
    },
  )
  fc.assert(property, { numRuns: 25 })
  expect(stepsCompared).toBeGreaterThan(100)
})
