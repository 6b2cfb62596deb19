import { expect, test } from 'vitest'
import { findFrequentPairs } from '../src/features/moderation/frequent-pairs.ts'
import { rankedMonth } from './ranked-month.ts'

const pairsIn = async (matches) => (await findFrequentPairs(matches, 100)).map(({ accounts }) => accounts.toSorted())

test.each([4, 3])('at tables of %i, a planted pair is shown, and nobody else', async (seats) => {
  for (let seed = 1; seed <= 5; seed++) {
    expect(await pairsIn(rankedMonth({ seed, seats, planted: true }))).toEqual([['p0', 'p1']])
  }
})

test.each([
  ['regulars', {}],
  ['a club of five, who always meet', { players: 5 }],
  ['two who only ever come together', { couple: true }],
  ['tables that stay together all evening', { reshuffles: false }],
  ['players whom the queue sorts by rating', { byRating: true }],
])('%s are not shown', async (_who, club) => {
  for (let seed = 1; seed <= 10; seed++) expect(await pairsIn(rankedMonth({ seed, ...club }))).toEqual([])
})

test('a few meetings prove nothing', async () => {
  expect(await pairsIn(rankedMonth({ seed: 1, planted: true, evenings: 1 }))).toEqual([])
})
