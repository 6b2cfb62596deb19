import { DECK, suitOf } from '@seatkeeper/cards'
import { seeded } from '@seatkeeper/testkit/strength'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { encode, rankIn, setOf, suitIn } from '../bots/card-set.ts'
import { dealsFor } from '../bots/deals.ts'
import { chooseMove } from '../bots/index.ts'
import { finalPoints, playoutOf } from '../bots/playout.ts'
import { beats, hearts, legalCards, passesTo, winningPlay } from '../rules/index.ts'
import { playHand } from '../strength/contest.ts'
import { anyHouseRules, cards, dealt, MIXED, matchSteps, play, SUITED } from './playing.ts'

const houseRules = anyHouseRules(fc.constant(50))
const choice = (state, level, seat = state.public.turn) => chooseMove(hearts.viewFor(state, seat), level, seeded(1))
const cardsIn = (set) => DECK.filter((card) => set[suitIn(encode(card))] & rankIn(encode(card)))

test.each(['simple', 'intermediate', 'advanced'])(
  '%s plays whole matches legally, and its playouts score as the rules do',
  (level) => {
    const property = fc.property(fc.nat(), houseRules, (seed, options) => {
      for (const { after, mover } of matchSteps(seed, options, level)) {
        if (mover === null || hearts.progress(after).stage === 'playing') continue
        expect(finalPoints(playoutOf(hearts.viewFor(after, null)))).toEqual(after.public.sheet.at(-1).points)
      }
    })
    fc.assert(property, { numRuns: 6 })
  },
)

test('a bot refuses to choose for a seat that owes no move', () => {
  expect(() => choice(dealt(MIXED), 'simple', 1)).toThrow('Seat 1 owes no move')
})

describe('intermediate', () => {
  test.each([
    ['spends its highest club on the first trick', '2C', 'AC'],
    ['ducks as high as it can', '2C 6C QC AD QD TD', '4D'],
    ['sheds the queen when it cannot follow', '2C AC 9C AD 7C 8C', 'QS'],
    ['drops the queen under the king', '2C AC 9C AD 4S KS', 'QS'],
    ['keeps its ace out of a trick that holds the queen', '2C AC 9C AD 4S 7S QS', '3S'],
  ])('%s', (_name, plays, card) => {
    expect(choice(play(dealt(MIXED), plays), 'intermediate')).toEqual({ play: card })
  })

  test('passes the queen and the spades above her', () => {
    expect(choice(dealt(SUITED, 'left'), 'intermediate', 2).pass.toSorted()).toEqual(cards('AS KS QS'))
  })

  test('voids a short suit before it thins a long one', () => {
    const view = hearts.viewFor(dealt(SUITED, 'left'), 0)
    const hand = cards('2C 3C 4C 5C 6C KC TD QD 2S 3S 4S 2H 3H')
    expect(chooseMove({ ...view, hand }, 'intermediate', seeded(1)).pass).toEqual(expect.arrayContaining(['TD', 'QD']))
  })

  test('holds on to the jack of diamonds only when it scores', () => {
    const after = (jackOfDiamonds) => play(dealt(MIXED, 'none', { jackOfDiamonds }), '2C 6C QC AD QD 9D 2D')
    expect([true, false].map((rule) => choice(after(rule), 'intermediate').play)).toEqual(['6D', 'JD'])
  })

  test('never takes a queen that it could avoid', () => {
    let chances = 0
    const property = fc.property(fc.nat(), houseRules, (seed, options) => {
      for (const { state } of matchSteps(seed, options)) {
        const { trick, turn } = state.public
        if (trick.length === 0) continue
        const holdsQueen = (card) => card === 'QS' || trick.some((earlier) => earlier.card === 'QS')
        const takesQueen = (card) => holdsQueen(card) && beats(card, winningPlay(trick).card)
        const legal = legalCards(hearts.viewFor(state, turn))
        if (!legal.some(takesQueen) || legal.every(takesQueen)) continue
        expect(choice(state, 'intermediate').play).not.toSatisfy(takesQueen)
        chances++
      }
    })
    fc.assert(property, { numRuns: 60 })
    expect(chances).toBeGreaterThan(30)
  })
})

describe('advanced', () => {
  test('samples only deals that agree with its hand, its pass and the voids that it has seen', () => {
    const random = seeded(1)
    for (const { after, mover } of matchSteps(7, { target: 100 })) {
      if (mover === null || after.public.phase !== 'playing') continue
      const view = hearts.viewFor(after, mover)
      const hands = dealsFor(view, mover, random)().map(cardsIn)
      const truth = after.holdings.map(({ hand }) => hand)
      expect(hands[mover]).toEqual(view.hand)
      expect(hands.map((hand) => hand.length)).toEqual(truth.map((hand) => hand.length))
      expect(setOf(hands.flat())).toEqual(setOf(truth.flat()))

      const receiver = passesTo(mover, view.passDirection)
      const stillHeld = view.passed.filter((card) => truth[receiver].includes(card))
      expect(hands[receiver]).toEqual(expect.arrayContaining(stillHeld))
      for (const [lead, ...rest] of view.tricks.map(({ plays }) => plays)) {
        const discards = rest.filter(({ card }) => suitOf(card) !== suitOf(lead.card))
        expect(discards.flatMap(({ seat }) => hands[seat].map(suitOf))).not.toContain(suitOf(lead.card))
      }
    }
  })

  test('stops thinking when told to, and does not think about a forced card', () => {
    const asked = []
    const keepThinking = (samplesDone) => asked.push(samplesDone) < 3
    chooseMove(hearts.viewFor(dealt(MIXED), 0), 'advanced', seeded(1), keepThinking)
    expect(asked).toEqual([])
    chooseMove(hearts.viewFor(play(dealt(MIXED), '2C'), 1), 'advanced', seeded(1), keepThinking)
    expect(asked).toEqual([1, 2, 3])
  })

  test('shoots the moon with a hand that can', () => {
    const state = dealt([
      '2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H',
      '6C KC AC KD AD QS KS AS TH JH QH KH AH',
      '7C 8C 9C 5D 6D 7D 8D 5S 6S 7S 8S 5H 6H',
      'TC JC QC 9D TD JD QD 9S TS JS 7H 8H 9H',
    ])
    const levels = ['intermediate', 'advanced', 'intermediate', 'intermediate']
    expect(playHand(state, levels, seeded(1), (done) => done < 100).public.sheet[0].moon).toBe(1)
  })
})

describe('when one seat has taken every point so far', () => {
  const state = dealt([
    '2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H KH',
    '6C 7C 8C 5D 6D 7D 5S 6S 7S 8S 4H 5H 6H',
    'JC QC KC AC QD KD AD QS KS AS TH JH AH',
    '9C TC 8D 9D TD JD 9S TS JS 7H 8H 9H QH',
  ])
  const looming = play(state, '2C 6C AC 9C  QS 9S 2S 5S  AH QH 2H 4H  TH 7H')

  test('intermediate takes four hearts that it could duck', () => {
    expect(choice(looming, 'intermediate')).toEqual({ play: 'KH' })
  })

  // Its king also beats every heart still out, so it is free to choose the trick.
  test('advanced takes a heart before the hand is over', () => {
    const levels = ['advanced', 'intermediate', 'advanced', 'intermediate']
    const { sheet, points } = playHand(looming, levels, seeded(1), (done) => done < 100).public
    expect(sheet[0].moon).toBeNull()
    expect(points[0]).toBeGreaterThan(0)
  })
})
