import { describe, expect, test } from 'vitest'
import { Bench } from '../../../packages/table/test/bench.ts'
import { beats, combinationOf, douDizhu, legalMoves, PACK, RANK_ORDER } from '../rules/index.ts'
import { cards, dealt, decision, play, ranksOf } from './playing.ts'

/** With `2`, `B` and `R` face down. */
const HANDS = ['3456789TJQKA33222', '444555666777888TT', '999TJJJQQQKKKAAA3']
const landlordOf = (state) => state.public.landlord
const of = (ranks) => combinationOf(cards(ranks))

describe('combinations', () => {
  test.for([
    ['R', 'single', 'R'],
    ['22', 'pair', '2'],
    ['555', 'trio', '5'],
    ['3555', 'trio+single', '5'],
    ['555KK', 'trio+pair', '5'],
    ['TJQKA', 'straight', 'T'],
    ['334455', 'pair-run', '3'],
    ['KKKAAA', 'airplane', 'K'],
    ['33344455', 'airplane+singles', '3'],
    ['333444555777', 'airplane+singles', '3'],
    ['QQQKKKAAA222', 'airplane+singles', 'Q'],
    ['333444555666', 'airplane', '3'],
    ['3334445566', 'airplane+pairs', '3'],
    ['333344', 'four+singles', '3'],
    ['33334455', 'four+pairs', '3'],
    ['9999', 'bomb', '9'],
    ['BR', 'rocket', 'B'],
  ])('%s is %s, of rank %s', ([ranks, kind, rank]) => {
    expect(of(ranks)).toMatchObject({ kind, rank: RANK_ORDER.indexOf(rank) })
  })

  test.for(['34', '3456', 'JQKA2', '3344', 'AAA222', '333BR', '3333BR', '333444BR', '33334444', '3334445555', '33345'])(
    '%s is none',
    (ranks) => expect(of(ranks)).toBeUndefined(),
  )

  test.for([
    ['2', 'A', true],
    ['A', 'A', false],
    ['45678', '34567', true],
    ['456789', '34567', false],
    ['3444', '333A', true],
    ['3333', 'TJQKA', true],
    ['3333', '222234', true],
    ['222234', '3333', false],
    ['4444', '3333', true],
    ['BR', '2222', true],
    ['2222', 'BR', false],
  ])('whether %s beats %s: %s', ([ranks, lead, does]) => expect(beats(of(ranks), of(lead))).toBe(does))
})

describe('bidding', () => {
  test.for([
    ['=3', 0],
    ['=1 - -', 0],
    ['- - =1 - -', 2],
    ['=1 =2 =3', 2],
    ['- =1 - =2 - -', 0],
  ])('after %s, seat %i takes the three cards and leads', ([bids, landlord]) => {
    const state = play(dealt(HANDS), bids)
    expect(state.public).toMatchObject({ landlord, turn: landlord, phase: 'playing' })
    expect(state.hands.map(({ length }) => length)).toEqual([17, 17, 17].with(landlord, 20))
    expect(ranksOf(douDizhu.viewFor(state, null).kitty)).toBe('2BR')
  })

  test('goes on until two pass after a bid, and only upwards', () => {
    const state = play(dealt(HANDS), '- =2 -')
    expect(landlordOf(state)).toBeNull()
    expect(legalMoves(douDizhu.viewFor(state, 0))).toEqual(['pass', { bid: 3 }])
    expect(decision(state, '=2')).toEqual({ illegal: 'bid_higher' })
    expect(decision(state, '3')).toEqual({ illegal: 'not_playing' })
  })

  test('a prediction of the last bid shows no card that the seat has not been told', () => {
    const view = douDizhu.predict(douDizhu.viewFor(dealt(HANDS), 0), { bid: 3 })
    expect(view).toMatchObject({ kitty: [], turn: null, bids: [{ seat: 0, bid: 3 }] })
    expect(view.hand).toHaveLength(17)
  })

  test('the first bidder is drawn by chance, and moves on a seat each hand', () => {
    const start = douDizhu.start({ hands: 6 })
    expect([0, 1, 2].map((drawn) => douDizhu.deal(start, (bound) => drawn % bound).firstBidder)).toEqual([0, 1, 2])
    const afterHand = play(dealt(HANDS), '=3 3456789TJQKA - - 33 - - 2222 - - BR')
    expect(douDizhu.deal(afterHand, () => 2).firstBidder).toBe(1)
  })
})

describe('play', () => {
  const bid = play(dealt(HANDS), '=3')

  test.for([
    ['', '-', 'must_lead'],
    ['', '=3', 'not_bidding'],
    ['', '34', 'no_combination'],
    ['33', '4', 'wrong_kind'],
    ['A', '4', 'too_low'],
    ['33 - -', '-', 'must_lead'],
  ])('after "%s", %s is refused as %s', ([before, tried, illegal]) => {
    expect(decision(before ? play(bid, before) : bid, tried)).toEqual({ illegal })
  })

  test('a card that is not held, or is named twice, is refused', () => {
    for (const play of [[bid.hands[1][0]], ['RJ', 'RJ']]) {
      expect(douDizhu.decide(bid, 0, { play })).toEqual({ illegal: 'not_in_hand' })
    }
  })

  test('a seat that has passed may play again', () => {
    expect(play(bid, '3 - 9 - T').public.cardsLeft).toEqual([19, 16, 16])
  })
})

describe('the score', () => {
  test.for([
    ['no bomb', '=1 - - 3 4 - 2 - - 3456789TJQKA - - 3222 - - B - - R', [2, -1, -1]],
    ['a bomb, and the peasants never played', '=2 - - 3456789TJQKA - - 33 - - 2222 - - B - - R', [16, -8, -8]],
    ['a bomb and the rocket, lost', '=3 2222 - - BR - - 33 TT - - 444555666777888', [-24, 12, 12]],
    ['the landlord played only the lead', '=2 - - 33 TT - - 444555666777888', [-8, 4, 4]],
  ])('with %s', ([, moves, totals]) => {
    const { public: state } = play(dealt(HANDS), moves)
    expect(state).toMatchObject({ totals, phase: 'between', turn: null })
  })

  test('the match ends after its number of hands', () => {
    const state = play(dealt(HANDS, { hands: 1 }), '=3 3456789TJQKA - - 33 - - 2222 - - BR')
    expect(douDizhu.progress(state)).toEqual({ stage: 'over', owing: [] })
    expect(state.public.sheet).toMatchObject([{ bid: 3, bombs: 2, isSpring: true, stake: 24, points: [48, -24, -24] }])
  })
})

test('a view holds the seat’s own cards and what has been shown, and no other card', () => {
  const namedIn = (value) => PACK.filter((card) => JSON.stringify(value).includes(`"${card}"`))
  const bidding = dealt(HANDS)
  expect(namedIn(douDizhu.viewFor(bidding, null))).toEqual([])
  expect(namedIn(douDizhu.viewFor(bidding, 1))).toEqual(bidding.hands[1])
  expect(ranksOf(namedIn(douDizhu.viewFor(play(bidding, '=3 33'), null)))).toBe('332BR')
})

test('when all three pass, the same hand is dealt again in that step, and the recap still names it', () => {
  let deals = 0
  const random = (bound) => deals++ % bound
  const table = new Bench({ humans: 3, game: douDizhu, options: { hands: 1 }, bot: () => 'pass', random })
  const before = table.view(0).game
  const [first, second, third] = [0, 1, 2].map((places) => (before.firstBidder + places) % 3)
  table.act(first, 'autoplay', { on: true })
  table.wait(1_000)
  table.play(second)
  table.play(third)

  expect(table.steps.at(-1).events.map(({ type }) => type)).toEqual(['moved', 'dealt'])
  const after = table.view(0).game
  expect(after).toMatchObject({ handNumber: 1, redeals: 1, bids: [], turn: first })
  expect(after.hand).not.toEqual(before.hand)
  expect(table.board.decisions[first].seq).toBe(table.board.seq)
  expect(table.view(first).recap).toEqual([{ seq: expect.any(Number), move: 'pass' }])
})
