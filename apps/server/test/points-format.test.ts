import { randomUUID } from 'node:crypto'
import { roomsApi, seasonsApi, settingsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { seasonList, seasonStandings } from '@seatkeeper/api/seasons'
import { expect, test, vi } from 'vitest'
import { drawTables } from '../src/features/tournaments/bracket.ts'
import { rank } from '../src/features/tournaments/results.ts'
import { Scheduler } from '../src/features/tournaments/scheduler.ts'
import { seatByStanding } from '../src/features/tournaments/seating.ts'
import { sharedApp } from './fixture.ts'
import { leave, newcomers, patientSettings, playOut } from './matches.ts'
import { eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'

const app = await sharedApp({
  settings: {
    ...patientSettings,
    standIn: { think: '0s', after: '0s', level: 'simple' },
    table: { nextHand: '0s' },
    modes: { tournament: { decision: '10m', disconnection: '1h', total: '1h' } },
    tournaments: { break: '0s', waitForBusy: '0s' },
    limits: { eventLoopDelay: '1m' },
  },
})
const admin = await newAdmin(app)
const read = (id) => admin.call(tournamentsApi.read, { id })
const finished = (id) =>
  vi.waitUntil(async () => [await read(id)].find(({ status }) => status === 'finished'), {
    timeout: 100_000,
    interval: 200,
  })
const linesOf = async (endpoint, query) => (await (await admin.send(endpoint, query)).text()).trim().split('\r\n')
const numbers = (length) => Array.from({ length }, (_, index) => index)

async function started(accounts, terms) {
  const { id } = await admin.call(tournamentsApi.create, { name: 'League', format: 'points', reason, ...terms })
  await app.db.entrant.createMany({ data: accounts.map((accountId) => ({ tournamentId: id, accountId })) })
  await admin.call(tournamentsApi.start, { id, reason })
  return id
}

async function absentees(count) {
  const data = numbers(count).map((number) => ({ id: randomUUID(), name: `=Entrant ${number}` }))
  await app.db.account.createMany({ data })
  return data.map(({ id }) => id)
}

function playRounds(count, seats, rounds) {
  const earlier = drawTables(numbers(count), seats, () => 0)
  for (let round = 1; round < rounds; round++) {
    const tables = seatByStanding(numbers(count), seats, earlier)
    expect(tables.flat().sort((a, b) => a - b)).toEqual(numbers(count))
    expect(tables).toHaveLength(Math.ceil(count / seats))
    earlier.push(...tables)
  }
  return earlier
}

test.each([3, 4])('at tables of %i everyone plays every round, and the bots go round', (seats) => {
  for (const count of [...numbers(40).slice(2), 1023]) {
    const tables = playRounds(count, seats, 5)
    expect(Math.max(...tables.map((table) => table.length))).toBeLessThanOrEqual(seats)
    const bots = numbers(count).map(() => 0)
    for (const table of tables) for (const player of table) bots[player] += seats - table.length
    expect(Math.max(...bots) - Math.min(...bots), `${count} entrants`).toBeLessThanOrEqual(1)
  }
})

test('neighbours in the standings meet, unless they already have', () => {
  expect(seatByStanding(numbers(6), 3, [])).toEqual([
    [0, 1, 2],
    [3, 4, 5],
  ])
  for (const [count, seats, rounds] of [
    [16, 4, 2],
    [9, 3, 2],
    [32, 4, 3],
    [24, 3, 4],
  ]) {
    const pairs = playRounds(count, seats, rounds).flatMap((table) =>
      table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : []))),
    )
    expect(new Set(pairs).size, `${count} entrants`).toBe(pairs.length)
  }
})

test('equal points are parted by tables won, then by score, then by the earlier sign-up', () => {
  const level = { points: 5, wins: 0, played: 2, score: 30, disqualified: false }
  const entrants = [
    { ...level, id: 'disqualified', points: 8, disqualified: true },
    { ...level, id: 'early' },
    { ...level, id: 'late' },
    { ...level, id: 'low score', score: 10 },
    { ...level, id: 'won one', wins: 1 },
  ]
  const order = (lowestWins) => rank(entrants, 'points', lowestWins).map(({ id, place }) => `${place} ${id}`)
  expect(order(true)).toEqual(['1 won one', '2 low score', '3 early', '4 late', 'null disqualified'])
  expect(order(false).slice(1, 4)).toEqual(['2 early', '3 late', '4 low score'])
})

test.each([
  ['hearts', 4],
  ['dou-dizhu', 3],
])(
  'in %s five entrants play every round for points, and the results export',
  { timeout: 120_000 },
  async (game, seats) => {
    const id = await started(await absentees(5), { game, rounds: 2 })
    const { results, heats, winner } = await finished(id)
    expect(results.map(({ place, played }) => [place, played])).toEqual([1, 2, 3, 4, 5].map((place) => [place, 2]))
    for (const { id, points } of results) {
      const places = heats.flatMap(({ players }) =>
        players.filter((player) => player.id === id).map(({ place }) => place),
      )
      expect(points).toBe(2 * (seats + 1) - places[0] - places[1])
    }
    expect([winner.id, results[0].points]).toEqual([results[0].id, Math.max(...results.map(({ points }) => points))])
    const lines = await linesOf(tournamentsApi.export, { id })
    expect(lines).toHaveLength(6)
    expect(lines[1]).toContain(`1,"'${winner.name}","${winner.id}",${results[0].points},2,`)
  },
)

test('a leaver is disqualified, a void table is played again, and one who was removed sits out until they return', async () => {
  const players = await newcomers(app, 4)
  const [leaver, kicked, ...stayers] = players
  const id = await started(
    players.map(({ account }) => account),
    { rounds: 3 },
  )
  const enter = ({ visitor }, entered) => visitor.post(`/api/tournaments/${id}/entry`, { entered })
  async function seated(those) {
    for (const player of those) await player.notice('seated')
    await Promise.all(those.map((player) => player.restore()))
    const seats = await app.db.liveSeat.findMany({
      where: { accountId: { in: players.map(({ account }) => account) } },
    })
    expect(seats).toHaveLength(those.length)
    return seats[0].tableId
  }

  const first = await seated(players)
  await leave(app, leaver, first)
  await admin.call(roomsApi.kick, { id: first, account: kicked.account, reason })
  await playOut(app, stayers, first)

  const second = await seated(stayers)
  expect((await enter(kicked, true)).status).toBe(200)
  await app.db.penalty.updateMany({ where: { accountId: leaver.account }, data: { pardonedAt: new Date() } })
  expect((await enter(leaver, true)).body).toMatchObject({ detail: 'sign_up_closed' })
  await enter(stayers[1], false)
  await admin.call(roomsApi.void, { id: second, reason })
  await playOut(app, [stayers[0]], await seated([stayers[0]]))
  await playOut(app, [kicked, stayers[0]], await seated([kicked, stayers[0]]))

  const { results } = await finished(id)
  expect(
    [leaver, kicked, ...stayers].map(({ account }) => results.find((result) => result.id === account)),
  ).toMatchObject([
    { place: null, disqualified: true },
    { played: 1, withdrawn: false },
    { played: 3 },
    { played: 1, withdrawn: true },
  ])
}, 120_000)

test('a season counts one game’s tournaments that ended on its days, older ones too, and a past one stays', async () => {
  const accounts = await absentees(5)
  const id = await started(accounts, { format: 'knockout' })
  const { results, winner } = await finished(id)
  expect([results[0], results[1], results[4]]).toMatchObject([{ id: winner.id, place: 1 }, { place: 2 }, { place: 5 }])
  // As an earlier release left it, on the last evening of March in Los Angeles.
  await app.db.entrant.updateMany({ where: { tournamentId: id }, data: { place: null, seasonPoints: null } })
  await app.db.tournament.update({ where: { id }, data: { placed: false, endedAt: new Date('2025-04-01T06:59Z') } })
  await new Scheduler(app.server).placeEarlierTournaments()

  const setZone = (zone) => admin.call(settingsApi.change, { changes: { 'club.timeZone': zone }, reason })
  await setZone('America/Los_Angeles')
  const add = (firstDay, lastDay) => admin.attempt(seasonsApi.create, { name: firstDay, firstDay, lastDay, reason })
  const [winter, spring] = [await add('2025-01-01', '2025-03-31'), await add('2025-04-01', '2025-06-30')]
  const coming = await add('2900-01-01', '2900-12-31')
  expect(await add('2025-02-01', '2025-01-01')).toMatchObject({ detail: 'range_backwards' })
  await setZone('Asia/Shanghai')
  await eventually(() => app.db.season.count({ where: { ...coming, timeZone: 'Asia/Shanghai' } }))

  const visitor = app.visitor()
  await visitor.enterAsGuest()
  const standings = async (season, game) =>
    (await visitor.read(`/api/seasons/${season.id}?game=${game}`, seasonStandings)).items
  expect((await visitor.read('/api/seasons', seasonList)).map(({ state }) => state)).toEqual(['coming', 'past', 'past'])
  const lines = await standings(winter, 'hearts')
  expect([lines[0], lines[4]]).toMatchObject([
    { id: winner.id, rank: 1, points: 5, wins: 1 },
    { rank: 5, points: 1 },
  ])
  expect([await standings(spring, 'hearts'), await standings(winter, 'dou-dizhu')]).toEqual([[], []])
  expect((await linesOf(seasonsApi.export, winter))[1]).toBe(`1,"'${winner.name}","${winner.id}",5,1,1`)
}, 120_000)
