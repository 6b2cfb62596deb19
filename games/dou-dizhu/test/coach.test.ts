import { seeded } from '@seatkeeper/testkit/strength'
import { expect, test } from 'vitest'
import { chooseMove } from '../bots/index.ts'
import { shareOf } from '../bots/outcomes.ts'
import { replay } from '../bots/position.ts'
import { reasonFor } from '../bots/reasons.ts'
import {
  combinationOf,
  countsOf,
  douDizhu,
  highestBid,
  isExplosive,
  legalMoves,
  playsFrom,
  playToBeat,
  stakeOf,
  strengthOf,
} from '../rules/index.ts'
import { en } from '../ui/teaching/locales/en.ts'

const after = (state, move) =>
  douDizhu.apply(state, douDizhu.decide(state, state.public.turn, move).event, state.public.turn)

/** Every position of a one-hand match between bots, the last included. */
function* positions(seed) {
  const random = seeded(seed)
  let state = douDizhu.start({ hands: 1 })
  while (state.public.phase !== 'over') {
    const { turn } = state.public
    state =
      turn === null
        ? douDizhu.apply(state, douDizhu.deal(state, random), null)
        : after(state, chooseMove(douDizhu.viewFor(state, turn), 'intermediate', random))
    yield state
  }
}

/** Each reason's words, checked against the real deal and against what the rules then do. */
function claimsAbout(state, view, move, { count }) {
  const { seat, hand, landlord } = view
  const cards = move.play ?? []
  const answers = legalMoves(view).flatMap((other) => (other.play ? [other.play] : []))
  const others = [0, 1, 2].filter((other) => other !== seat)
  const partner = others.find((other) => other !== landlord && seat !== landlord)
  const isTop = (card) => '2BR'.includes(card[0])
  const isBomb = (play) => isExplosive(combinationOf(play))
  const breaksSet = (play) => hand.some((held) => !play.includes(held) && play.some((card) => card[0] === held[0]))
  const rankOf = (play) => combinationOf(play).rank
  const hasLowest = () => cards.some((card) => strengthOf(card) === strengthOf(hand.at(-1)))
  const repliesOf = (other) => playsFrom(countsOf(state.hands[other]), combinationOf(cards))
  const passes = move === 'pass'
  return {
    search: () => true,
    strongHand: () => move.bid > 0 && hand.filter(isTop).length === count,
    weakHand: () => passes && hand.filter(isTop).length === count,
    outbid: () => passes && highestBid(view.bids) > 0,
    endsRedeals: () => move.bid === 1 && view.redeals >= 2,
    cannotBeat: () => passes && answers.length === 0,
    partnerLeads: () => passes && playToBeat(view).seat === partner,
    savesBomb: () => passes && answers.every(isBomb),
    savesSets: () => passes && answers.every(breaksSet),
    savesTopCards: () => passes && answers.every((play) => isBomb(play) || play.some(isTop) || breaksSet(play)),
    goesOut: () => after(state, move).public.totals[seat] > 0,
    bombs: () => stakeOf(after(state, move).public) === 2 * stakeOf(view),
    feedsPartner: () => state.hands[partner].length === 1 && cards.length === 1 && hasLowest(),
    deniesLastCard: () =>
      others.some((other) => other !== partner && state.hands[other].length === 1 && repliesOf(other).length === 0),
    unbeatable: () => others.flatMap(repliesOf).every(isExplosive),
    shedsMany: () => cards.length === count,
    lowestAnswer: () => playToBeat(view) && answers.every((play) => isBomb(play) || rankOf(play) >= rankOf(cards)),
    shedsLowest: () => hasLowest() && !breaksSet(cards),
    keepsSets: () => !breaksSet(cards),
  }
}

test('every reason is true of its move, whichever legal play the search settles on', () => {
  const given = new Set()
  for (let seed = 0; seed < 80; seed++) {
    for (const state of positions(seed)) {
      if (state.public.turn === null) continue
      const view = douDizhu.viewFor(state, state.public.turn)
      const redealt = { ...view, redeals: 2 }
      const bidIn = (bidding) => [bidding, chooseMove(bidding, 'advanced', () => 0)]
      const cases = view.phase === 'bidding' ? [view, redealt].map(bidIn) : legalMoves(view).map((move) => [view, move])
      for (const [seen, move] of cases) {
        const reason = reasonFor(seen, move)
        given.add(reason.fact)
        if (!claimsAbout(state, seen, move, reason)[reason.fact]()) expect.fail(JSON.stringify({ reason, move, seen }))
      }
    }
  }
  expect(given).toEqual(new Set(Object.keys(en.reason)))
})

test('a hand that is played out is scored as the rules score it, with its bombs and springs', () => {
  const ends = Array.from({ length: 150 }, (_, seed) => [...positions(seed)].at(-1))
  for (const state of ends) {
    const [{ points, landlord, bid }] = state.public.sheet
    const { past } = replay(douDizhu.viewFor(state, null))
    expect([0, 1, 2].map((seat) => bid * shareOf((seat - landlord + 3) % 3, past))).toEqual(points)
  }
  const scores = ends.map((state) => state.public.sheet[0])
  expect([scores.some(({ bombs }) => bombs > 0), scores.some(({ isSpring }) => isSpring)]).toEqual([true, true])
})
