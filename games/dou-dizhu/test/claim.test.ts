import { seeded } from '@seatkeeper/testkit/strength'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { douDizhuBots } from '../bots/index.ts'
import { certainLine, claimedPlays, douDizhu, legalMoves, PACK } from '../rules/index.ts'
import { cards, dealt, play, ranksOf } from './playing.ts'

const claim = { claim: true }
const viewOfTurn = (state) => douDizhu.viewFor(state, state.public.turn)

function move(state, chosen) {
  const { event, illegal } = douDizhu.decide(state, state.public.turn, chosen)
  if (illegal) throw new Error(`${JSON.stringify(chosen)}: ${illegal}`)
  return douDizhu.apply(state, event, state.public.turn)
}

/** Plays the line one move at a time. Each of the others must have no choice but to pass. */
function slowly(state, line) {
  let now = state
  for (const played of line) {
    now = move(now, { play: played })
    while (now.public.phase === 'playing' && now.public.turn !== state.public.turn) {
      expect(legalMoves(viewOfTurn(now))).toEqual(['pass'])
      now = move(now, 'pass')
    }
  }
  return now
}

/** The same view for the seat in turn, with the cards that it cannot see shared out anew. */
function reshuffled(state, random) {
  const { turn } = state.public
  const hidden = state.hands.flatMap((hand, seat) => (seat === turn ? [] : hand))
  const draw = (hand) => hand.map(() => hidden.splice(random(hidden.length), 1)[0])
  return { ...state, hands: state.hands.map((hand, seat) => (seat === turn ? hand : draw(hand))) }
}

test('a claimed line cannot be stopped however the unseen cards lie, and scores as if played out', () => {
  let longLines = 0
  const property = fc.property(fc.nat(), (seed) => {
    const random = seeded(seed)
    const start = douDizhu.start({ hands: 1 })
    let state = move(douDizhu.apply(start, douDizhu.deal(start, random), null), { bid: 3 })
    while (state.public.phase === 'playing') {
      const { turn } = state.public
      const decision = douDizhu.decide(state, turn, claim)
      const worlds = [state, reshuffled(state, random), reshuffled(state, random)]
      for (const world of worlds) expect(douDizhu.decide(world, turn, claim)).toEqual(decision)
      if (decision.event) {
        const after = move(state, claim)
        const { claimed, ...score } = after.public.sheet[0]
        for (const world of worlds)
          expect(slowly(world, decision.event.claim).public).toEqual({ ...after.public, sheet: [score] })
        expect(claimedPlays(after.public)).toEqual(decision.event.claim)
        expect(douDizhu.predict(viewOfTurn(state), claim)).toStrictEqual(douDizhu.viewFor(after, turn))
        for (const viewer of [0, 1, 2, null]) {
          expect(douDizhu.foldView(douDizhu.viewFor(state, viewer), decision.event, turn)).toStrictEqual(
            douDizhu.viewFor(after, viewer),
          )
        }
        if (claimed > 1) longLines++
      }
      state = move(state, douDizhuBots.choose(viewOfTurn(state), seed % 2 ? 'simple' : 'intermediate', random))
    }
  })
  fc.assert(property, { numRuns: 70 })
  expect(longLines).toBeGreaterThan(4)
})

test('bombs are kept whole, and they and the spring double the stake', () => {
  // The landlord takes the two jokers and the last 3.
  const state = play(dealt(['QQQQKKKKAAAA22223', '33444455556666777', '788889999TTTTJJJJ']), '=3')
  const after = move(state, claim)
  expect(new Set(claimedPlays(after.public).map(ranksOf))).toEqual(
    new Set(['2222', '33', 'AAAA', 'BR', 'KKKK', 'QQQQ']),
  )
  expect(after.public.sheet[0]).toMatchObject({ winner: 0, bombs: 5, isSpring: true, stake: 3 * 2 ** 6 })
  expect(douDizhu.decide(play(state, '3'), 1, claim)).toEqual({ illegal: 'not_certain' })
})

test.each([
  ['a bomb may be out', '4444', [3, 4, 1], undefined],
  ['nobody holds enough cards for that bomb', '4444', [3, 3, 2], ['22', '3']],
  ['the rocket may be out', 'BR', [3, 2, 1], undefined],
  ['the jokers are in different hands', 'BR', [3, 1, 1], ['22', '3']],
])('with a pair of twos and a 3, when %s', (_when, unseen, cardsLeft, line) => {
  const hand = cards('223')
  const gone = PACK.filter((card) => !hand.includes(card) && !cards(unseen).includes(card))
  const view = { seat: 0, hand, cardsLeft, plays: [{ seat: 1, cards: gone }] }
  expect(certainLine(view)?.map(ranksOf)).toEqual(line)
})
