import { shuffled } from '@seatkeeper/cards'
import { seeded } from '@seatkeeper/testkit/strength'
import { expect, test } from 'vitest'
import { combinationOf, countsOf, PACK, playsFrom, sorted, whyNotPlayable } from '../rules/index.ts'
import { hintAfter, hintsFor } from '../ui/hints.ts'
import { cards, ranksOf } from './playing.ts'

const hints = (hand, lead) => hintsFor(cards(hand), lead && combinationOf(cards(lead))).map(ranksOf)

test('a loose card is offered before one from a pair or a straight, and a bomb last', () => {
  expect(hints('56789JJK2222', '3')).toEqual(['K', 'J', '5', '6', '7', '8', '9', '2', '2222'])
})

test('the lower bomb comes first, and the rocket is not split while a card will do', () => {
  expect(hints('35555KKKKBR', 'AA')).toEqual(['5555', 'KKKK', 'BR'])
  expect(hints('3AABR', 'K')).toEqual(['A', 'B', 'R', 'BR'])
})

test('a trio is offered once, with the card that is least missed', () => {
  expect(hints('33777JK2', '4445')).toEqual(['777J'])
  expect(hints('337772', '4445')).toEqual(['3777'])
})

test('a lead sheds low cards in whole combinations, or ends the hand', () => {
  expect(hints('34567JJ2')[0]).toBe('34567')
  expect(hints('333444689K')[0]).toBe('33344468')
  expect(hints('9999')[0]).toBe('9999')
})

test('Hint goes round, and starts again from any other choice', () => {
  const all = hintsFor(cards('579'), combinationOf(cards('3')))
  expect([[], ...all, cards('57')].map((chosen) => ranksOf(hintAfter(chosen, all)))).toEqual(['5', '7', '9', '5', '5'])
})

test('every hint may be played, and every kind, rank and length that would do is among them', () => {
  const random = seeded(1)
  const bodyOf = ({ kind, rank, run }) => `${kind} ${rank} ${run}`
  for (let deal = 0; deal < 20; deal++) {
    const pack = shuffled(PACK, random)
    const hand = sorted(pack.slice(0, 20))
    const leads = playsFrom(countsOf(pack.slice(20, 37))).filter((_, index) => index % 9 === 0)
    for (const lead of [undefined, ...leads]) {
      const offered = hintsFor(hand, lead)
      expect(offered.filter((hint) => whyNotPlayable(hint, lead))).toEqual([])
      expect(new Set(offered.map(combinationOf).map(bodyOf))).toEqual(
        new Set(playsFrom(countsOf(hand), lead).map(bodyOf)),
      )
    }
  }
})
