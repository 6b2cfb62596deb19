import { matchPage, profile } from '@seatkeeper/api/accounts'
import { leaderboard, matchRatings } from '@seatkeeper/api/ratings'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { eloChanges } from '../src/club/ratings/elo.ts'
import { sharedApp } from './fixture.ts'
import { abandonsOf, deal, leave, newcomers, patientSettings, playOut, ratingOf, setRating } from './matches.ts'

const app = await sharedApp({ settings: patientSettings })

const sum = (numbers) => numbers.reduce((total, next) => total + next, 0)
const lastMatch = async ({ visitor }) => (await visitor.read('/api/me/matches', matchPage)).items[0]
const each = (players, read) => Promise.all(players.map((player) => read(player)))

describe('Elo', () => {
  test.each([
    ['equals', [1500, 1500, 1500, 1500], [1, 2, 3, 4], [15, 5, -5, -15]],
    ['a tie', [1500, 1500, 1500, 1500], [1, 1, 3, 4], [10, 10, -5, -15]],
    ['a favourite who wins', [1900, 1500], [1, 2], [3, -3]],
    ['a favourite who loses', [1900, 1500], [2, 1], [-29, 29]],
  ])('rates %s', (_, ratings, places, changes) => {
    expect(
      eloChanges(
        ratings.map((rating, index) => ({ rating, place: places[index] })),
        32,
      ),
    ).toEqual(changes)
  })

  test('makes no points, and no loss is as large as the cost of leaving', () => {
    const entrant = fc.record({ rating: fc.nat(4000), place: fc.integer({ min: 1, max: 4 }) })
    fc.assert(
      fc.property(fc.array(entrant, { minLength: 2, maxLength: 4 }), (entrants) => {
        const changes = eloChanges(entrants, 32)
        expect(sum(changes)).toBe(0)
        expect(Math.min(...changes)).toBeGreaterThanOrEqual(-32)
      }),
    )
  })
})

test('a ranked result rates everyone by place, in the ledger, the profile and the leaderboard', async () => {
  const players = await newcomers(app, 4)
  const table = await deal(app, 'ranked', players)
  await playOut(app, players, table)
  const places = (await each(players, lastMatch)).map(({ place }) => place)
  const { changes } = await players[0].visitor.read(`/api/matches/${table}/ratings`, matchRatings)

  for (const [seat, { account, visitor }] of players.entries()) {
    const delta = 5 * sum(places.map((place) => Math.sign(place - places[seat])))
    const rating = 1500 + delta
    expect(changes).toContainEqual({ account, delta, rating })
    expect(await visitor.read('/api/me/profile', profile)).toMatchObject({
      rating,
      ratings: [{ table, reason: 'match', delta }],
    })
    expect((await visitor.read('/api/leaderboard', leaderboard)).you).toMatchObject({
      rating,
      rank: places[seat],
      matches: 1,
    })
  }
})

test('leavers are placed last, the earliest lowest, and lose only the deduction; stayers are rated against each other', async () => {
  const players = await newcomers(app, 4)
  const [first, second, ...stayers] = players
  const table = await deal(app, 'ranked', players)
  await leave(app, first, table)
  await leave(app, second, table)
  await playOut(app, stayers, table)

  const [last, third, one, other] = await each(players, lastMatch)
  expect([last, third]).toMatchObject([
    { place: 4, ratingDelta: -50 },
    { place: 3, ratingDelta: -50 },
  ])
  const won = 16 * Math.sign(other.place - one.place)
  expect(await each(players, ratingOf)).toEqual([1450, 1450, 1500 + won, 1500 - won])
})

test('a kicked player is unrated, has no abandon, and cannot return', async () => {
  const [kicked, ...stayers] = await newcomers(app, 3)
  const table = await deal(app, 'ranked', [kicked, ...stayers])
  await app.server.tables.submit(table, { type: 'kick', account: kicked.account, reason: 'Rude' })
  expect(await kicked.restore('confirm', table)).toMatchObject({ kind: 'out', exit: { how: 'kicked' } })
  expect(await kicked.request({ type: 'take_seat_back', table })).toHaveProperty('refused')
  await playOut(app, stayers, table)
  expect(await lastMatch(kicked)).toMatchObject({ outcome: 'kicked', ratingDelta: null })
  expect(await abandonsOf(kicked)).toEqual([])
})

test('a loss stops at a rating of 0', async () => {
  const players = await newcomers(app, 4)
  for (const player of players) await setRating(app, player, 2)
  await playOut(app, players, await deal(app, 'ranked', players))
  expect(Math.min(...(await each(players, ratingOf)))).toBe(0)
  expect(Math.min(...(await each(players, lastMatch)).map(({ ratingDelta }) => ratingDelta))).toBe(-2)
})

test('a casual match rates nobody', async () => {
  const players = await newcomers(app, 2)
  await playOut(app, players, await deal(app, 'casual', players))
  expect(await each(players, lastMatch)).toMatchObject(Array(2).fill({ outcome: 'finished', ratingDelta: null }))
})
