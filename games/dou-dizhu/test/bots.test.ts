import { mean, seeded } from '@seatkeeper/testkit/strength'
import { describe, expect, test, vi } from 'vitest'
import { dealsFor } from '../bots/deals.ts'
import { handOf, minus, plus, strengthsIn, WHOLE_PACK } from '../bots/hand.ts'
import { chooseMove, DEFAULT_SAMPLES, douDizhuBots } from '../bots/index.ts'
import { choicesFrom } from '../bots/plays.ts'
import { replay } from '../bots/position.ts'
import { bestChoice } from '../bots/tactics.ts'
import { douDizhu, takeFrom, whyIllegal } from '../rules/index.ts'
import { playDeal, playHand } from '../strength/contest.ts'
import { cards, dealt, play, ranksOf } from './playing.ts'

/** Seat 0 bids, and takes 345. */
const STRAIGHTS = ['34566778899TTJQKA', '334455JJQQKKAA22B', '66778899TTJQKA22R']
/** Seat 0 bids, and takes 22B. */
const QUICK_PARTNER = ['4467899TJQQQKAA22', '4555667788TTJJKKA', '33334567899TJQKAR']
const WEAK = '3344668899JJQQKK5'

const viewOf = (state) => douDizhu.viewFor(state, state.public.turn)
const bot = (level, random, samples) => (view) => chooseMove(view, level, random, (done) => done < samples)

/** In the words that `play` takes. */
function choice(state, level) {
  const move = bot(level, seeded(1), 25)(viewOf(state))
  return move === 'pass' ? '-' : move.bid ? `=${move.bid}` : ranksOf(move.play)
}

/** Returns every view from which the level moved. `playHand` throws at an illegal move. */
function playMatch(level, seed, hands) {
  const random = seeded(seed)
  const views = []
  let state = douDizhu.start({ hands })
  while (state.public.phase !== 'over') {
    state = playHand(douDizhu.apply(state, douDizhu.deal(state, random), null), (view) => {
      views.push(view)
      return bot(level, random, 4)(view)
    })
  }
  return views
}

function knowledgeOf(view) {
  return { hand: handOf(view.hand), kitty: handOf(view.kitty), ...replay(view) }
}

test.each([
  ['simple', 24],
  ['intermediate', 24],
  ['advanced', 2],
])('%s plays whole matches legally', (level, hands) => {
  for (const seed of [1, 2, 3]) expect(playMatch(level, seed, hands).at(-1).sheet).toHaveLength(hands - 1)
})

test('every choice that a bot considers is legal, whatever has been led', () => {
  for (const view of playMatch('simple', 4, 24).filter(({ phase }) => phase === 'playing')) {
    for (const option of choicesFrom(handOf(view.hand), replay(view).now.lead)) {
      const move = option ? { play: takeFrom(view.hand, strengthsIn(option.cards)) } : 'pass'
      expect(whyIllegal(view, move)).toBeNull()
      expect(option?.size).toBe(move.play?.length)
    }
  }
})

test('a bot refuses to choose for a seat that owes no move', () => {
  expect(() => chooseMove(douDizhu.viewFor(dealt(STRAIGHTS), 1), 'simple', seeded(1))).toThrow('Seat 1 owes no move')
})

describe.each(['intermediate', 'advanced'])('%s bids', (level) => {
  const bid = (ranks, more = {}) =>
    chooseMove({ ...viewOf(dealt(STRAIGHTS)), hand: cards(ranks), ...more }, level, seeded(1))

  test('3 on a strong hand, and passes a weak one', () => {
    expect(bid('3456789KKKAA222BR')).toEqual({ bid: 3 })
    expect(bid(WEAK)).toBe('pass')
  })

  test('no more than its hand is worth', () => {
    const middling = '3456799JJQKKAA22B'
    expect(bid(middling)).toEqual({ bid: expect.toBeOneOf([1, 2]) })
    expect(bid(middling, { bids: [{ seat: 2, bid: 2 }] })).toBe('pass')
  })

  test('on any hand once the cards have twice been dealt again', () => {
    expect(bid(WEAK, { redeals: 2 })).toEqual({ bid: 1 })
  })
})

test('three bots seldom pass a deal out', () => {
  const deals = [1, 2, 3, 4, 5]
    .flatMap((seed) => playMatch('intermediate', seed, 24))
    .filter(({ bids }) => !bids.length)
  expect(deals.filter(({ redeals }) => redeals > 0).length / deals.length).toBeLessThan(0.12)
})

describe.each(['intermediate', 'advanced'])('%s', (level) => {
  const partnerOnLastCard = play(dealt(QUICK_PARTNER), '=3 4 - R - - 3456789TJQKA - - 333 -')
  const landlordOnLastCard = play(dealt(STRAIGHTS), '=3 3456789TJQKA - - 345678 - - 9 -')

  test('lets the winning play of its partner stand', () => {
    expect(choice(partnerOnLastCard, level)).toBe('-')
    expect(choice(play(dealt(STRAIGHTS), '=3 3 B'), level)).toBe('-')
  })

  test('leads its lowest card to a partner who has one left', () => {
    expect(choice(play(partnerOnLastCard, '555 - -'), level)).toBe('4')
  })

  test('plays high before a landlord who has one card left, and leads it no single', () => {
    expect(choice(landlordOnLastCard, level)).toBeOneOf(['2', 'R'])
    expect(choice(play(landlordOnLastCard, 'R - -'), level).length).toBeGreaterThan(1)
  })

  test('goes out when it can, even over its partner', () => {
    expect(choice(play(partnerOnLastCard, '555 - - 4'), level)).toBe('9')
  })

  test('goes out on an airplane whose wings are a pair', () => {
    const state = dealt(['3334444556789TJQK', '35666777888999TTT', 'JJJQQQKKKAAA2222B'])
    expect(choice(play(state, '=3 R - - 456789TJQKA - -'), level)).toBe('33344455')
  })
})

describe('advanced', () => {
  const opening = viewOf(play(dealt(QUICK_PARTNER), '=3'))

  test('samples only deals that agree with its hand, the cards played and the three that were shown', () => {
    const views = playMatch('intermediate', 6, 6).filter(({ phase }) => phase === 'playing')
    for (const view of views) {
      const hands = dealsFor(knowledgeOf(view), seeded(1))()
      const ofSeat = (seat) => hands[(seat - view.landlord + 3) % 3]
      const played = view.plays.flatMap((turn) => turn.cards)
      const stillShown = minus(
        handOf(view.kitty),
        handOf(view.plays.flatMap(({ seat, cards }) => (seat === view.landlord ? cards : []))),
      )
      expect(ofSeat(view.seat)).toEqual(handOf(view.hand))
      expect([0, 1, 2].map((seat) => strengthsIn(ofSeat(seat)).length)).toEqual(view.cardsLeft)
      expect(hands.reduce(plus, handOf(played))).toEqual(WHOLE_PACK)
      expect(strengthsIn(hands[0])).toEqual(expect.arrayContaining(strengthsIn(stillShown)))
    }
  })

  test('favours the deals that explain a pass', () => {
    const knowledge = knowledgeOf(viewOf(play(dealt(QUICK_PARTNER), '=3 QQ -')))
    const { position } = knowledge.past[1]
    const explaining = (past) =>
      Array.from({ length: 200 }, dealsFor({ ...knowledge, past }, seeded(1))).filter(
        (hands) => !bestChoice(position, hands[1]),
      )
    expect(explaining(knowledge.past).length).toBeGreaterThan(explaining([]).length * 1.5)
  })

  test('saves a hand that the rules of thumb lose, by keeping a low pair from the landlord', () => {
    const start = dealt(['566778899TJJQQK22', '334457789TJQKA2BR', '3456689TTJQKKAAA2'])
    const state = play(start, '=3 3456789 89TJQKA - - 33 66 JJ - KK 22 - - 56789T BR - - 5 T K 2 - - 44')
    const landlordWins = (level) =>
      playHand(state, (view) => bot(view.seat === 2 ? level : 'intermediate', seeded(1), 30)(view)).public.sheet[0]
        .winner === 0
    expect(['intermediate', 'advanced'].map(landlordWins)).toEqual([true, false])
  })

  test('stops when it is out of time, and with none plays as intermediate', () => {
    const hasTime = vi.fn(() => hasTime.mock.calls.length < 3)
    douDizhuBots.choose(opening, 'advanced', seeded(1), hasTime)
    expect(hasTime).toHaveBeenCalledTimes(3)
    expect(douDizhuBots.choose(opening, 'advanced', seeded(1), () => false)).toEqual(
      chooseMove(opening, 'intermediate', seeded(1)),
    )
  })

  test('stops by itself however much time it has, and does not think about a forced move', () => {
    const hasTime = vi.fn(() => true)
    douDizhuBots.choose(viewOf(play(dealt(QUICK_PARTNER), '=3 QQQ')), 'advanced', seeded(1), hasTime)
    expect(hasTime).not.toHaveBeenCalled()
    douDizhuBots.choose(opening, 'advanced', seeded(1), hasTime)
    expect(hasTime.mock.calls.length).toBeLessThanOrEqual(DEFAULT_SAMPLES)
  })
})

test('intermediate nearly always beats simple, on the same deals from both sides', () => {
  const [deals, choices] = [seeded(1), seeded(2)]
  const results = Array.from({ length: 100 }, () =>
    playDeal(bot('intermediate', choices), bot('simple', choices), deals),
  )
  expect(mean(results.flatMap(Object.values).map(Number))).toBeGreaterThanOrEqual(0.95)
})
