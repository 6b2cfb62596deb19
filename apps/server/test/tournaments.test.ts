import { randomInt, randomUUID } from 'node:crypto'
import { roomsApi, sanctionsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { expect, test, vi } from 'vitest'
import { drawTables, judge } from '../src/features/tournaments/bracket.ts'
import { Scheduler } from '../src/features/tournaments/scheduler.ts'
import { sharedApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import { arrive, eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'

const app = await sharedApp({
  settings: {
    ...patientSettings,
    // Those who never come are played by the stand-in, and reach no limit.
    standIn: { think: '0s', after: '0s', level: 'simple' },
    modes: { tournament: { decision: '10m', disconnection: '1h', total: '1h' } },
    tournaments: { break: '0s', waitForBusy: '0s', entrants: 40 },
    limits: { eventLoopDelay: '1m' },
  },
})
const admin = await newAdmin(app)

const create = async () => (await admin.call(tournamentsApi.create, { name: 'Cup', reason })).id
const enter = (id, { visitor }, entered = true) => visitor.post(`/api/tournaments/${id}/entry`, { entered })
const read = (id) => admin.call(tournamentsApi.read, { id })
const until = (id, holds) => eventually(async () => [await read(id)].find(holds))
const outcomes = ({ players }) => Object.fromEntries(players.map(({ id, outcome }) => [id, outcome]))

async function started(players) {
  const id = await create()
  for (const player of players) await enter(id, player)
  await admin.call(tournamentsApi.start, { id, reason })
  return id
}

async function seated(players) {
  for (const player of players) await player.notice('seated')
  await Promise.all(players.map((player) => player.restore()))
  return (await app.db.liveSeat.findUniqueOrThrow({ where: { accountId: players[0].account } })).tableId
}

test('a draw seats everyone once, evenly, and always leaves fewer for the next round', () => {
  for (let count = 5; count <= 1024; count++) {
    const players = Array.from({ length: count }, (_, player) => player)
    const tables = drawTables(players, 4, (below) => randomInt(below))
    const sizes = tables.map((table) => table.length)
    expect(new Set(tables.flat()).size).toBe(count)
    expect([Math.max(...sizes) <= 4, Math.max(...sizes) - Math.min(...sizes) <= 1]).toEqual([true, true])
    expect(2 * tables.length).toBeLessThan(count)
  }
})

test('the best two humans advance, wherever the bots came, and a final has one winner', () => {
  const stayers = [4, 2, 3].map((place) => ({ accountId: `place ${place}`, place, score: place }))
  const fates = (isFinal) => judge(stayers, 4, isFinal).map(({ place, outcome }) => [place, outcome])
  expect(fates(false)).toEqual([
    [2, 'advanced'],
    [3, 'advanced'],
    [4, 'eliminated'],
  ])
  expect(fates(true)).toEqual([
    [2, 'won'],
    [3, 'eliminated'],
    [4, 'eliminated'],
  ])
})

test('while no tournament runs, a pass of the scheduler costs one query', async () => {
  await create()
  const query = vi.fn(({ args, query }) => query(args))
  const db = app.db.$extends({ query: { $allOperations: query } })
  await new Scheduler({ ...app.server, db }).pass()
  expect(query).toHaveBeenCalledOnce()
})

test('every number of entrants from 4 to 40 finishes with a winner', { timeout: 300_000 }, async () => {
  const ids = []
  for (let count = 4; count <= 40; count++) {
    const id = await create()
    const accounts = Array.from({ length: count }, () => ({ id: randomUUID(), name: 'Entrant' }))
    await app.db.account.createMany({ data: accounts })
    await app.db.entrant.createMany({ data: accounts.map((account) => ({ tournamentId: id, accountId: account.id })) })
    await admin.call(tournamentsApi.start, { id, reason })
    ids.push(id)
  }
  const unfinished = () => app.db.tournament.count({ where: { id: { in: ids }, status: { not: 'finished' } } })
  await vi.waitUntil(async () => (await unfinished()) === 0, { timeout: 290_000, interval: 200 })
  for (const id of ids) {
    const { heats, winner, round } = await read(id)
    expect(heats.filter((heat) => heat.round === round)).toMatchObject([{ final: true }])
    const own = heats.map((heat) => outcomes(heat)[winner.id]).filter(Boolean)
    expect(own).toEqual([...Array(round - 1).fill('advanced'), 'won'])
  }
})

test('sign-up is for registered players with no ban, until the start, which needs four', async () => {
  const id = await create()
  const [banned, ...players] = await newcomers(app, 5)
  await admin.call(sanctionsApi.impose, { id: banned.account, kind: 'ban', duration: null, reason })
  expect((await enter(id, banned)).body).toEqual({ refused: 'banned' })
  expect((await enter(id, await arrive(app))).body).toEqual({ refused: 'registered_only' })
  for (const player of [...players, ...players]) await enter(id, player)
  await enter(id, players[0], false)
  expect(await admin.attempt(tournamentsApi.start, { id, reason })).toMatchObject({ detail: 'too_few_entrants' })
  expect(await read(id)).toMatchObject({ status: 'open', entrantCount: 3 })

  await enter(id, players[0])
  await admin.call(tournamentsApi.start, { id, reason })
  expect(await admin.attempt(tournamentsApi.start, { id, reason })).toMatchObject({ detail: 'already_started' })
  expect((await enter(id, players[0])).body).toMatchObject({ detail: 'sign_up_closed' })
})

test('a void table is played again by those who stayed', async () => {
  const [kicked, ...others] = await newcomers(app, 4)
  const id = await started([kicked, ...others])
  const first = await seated([kicked, ...others])
  await admin.call(roomsApi.kick, { id: first, account: kicked.account, reason })
  await admin.call(roomsApi.void, { id: first, reason })
  await playOut(app, others, await seated(others))
  const { heats, winner } = await until(id, ({ status }) => status === 'finished')
  expect(heats).toMatchObject([{ voids: 1 }])
  expect(outcomes(heats[0])).toMatchObject({ [kicked.account]: 'left', [winner.id]: 'won' })
})

test('when everyone leaves, all but the last are disqualified, and it ends with no winner', async () => {
  const players = await newcomers(app, 4)
  const id = await started(players)
  const table = await seated(players)
  for (const player of players) await leave(app, player, table)
  const { heats, winner } = await until(id, ({ status }) => status === 'finished')
  expect(winner).toBeNull()
  expect(players.map(({ account }) => outcomes(heats[0])[account])).toEqual([...Array(3).fill('disqualified'), 'left'])
})

test('entrants who are busy or suspended forfeit with no penalty, and the last one wins unplayed', async () => {
  const [busy, alsoBusy, suspended, last] = await newcomers(app, 4)
  const id = await create()
  for (const player of [busy, alsoBusy, suspended, last]) await enter(id, player)
  await deal(app, 'casual', [busy, alsoBusy])
  await admin.call(sanctionsApi.impose, { id: suspended.account, kind: 'suspension', duration: null, reason })
  await admin.call(tournamentsApi.start, { id, reason })
  const { heats, winner } = await until(id, ({ status }) => status === 'finished')
  expect(winner.id).toBe(last.account)
  expect(heats[0].players.map(({ outcome }) => outcome)).toEqual(['won', 'forfeited', 'forfeited', 'forfeited'])
  expect(await app.db.abandon.count({ where: { accountId: { in: [busy.account, suspended.account] } } })).toBe(0)
})

test('an entrant whose browser is shut out for another’s suspension forfeits, and is not dealt in', async () => {
  const [sister, brother, ...others] = await newcomers(app, 5)
  const id = await create()
  for (const player of [sister, ...others]) await enter(id, player)
  const { browserHash } = await app.db.login.findFirstOrThrow({ where: { accountId: sister.account } })
  await app.db.login.updateMany({ where: { accountId: brother.account }, data: { browserHash } })
  await admin.call(sanctionsApi.impose, { id: brother.account, kind: 'suspension', duration: null, reason })
  await admin.call(tournamentsApi.start, { id, reason })
  await seated(others)
  expect(outcomes((await read(id)).heats[0])[sister.account]).toBe('forfeited')
})

test('an entrant who withdraws after the start forfeits their next table, with no penalty', async () => {
  const [tired, ...others] = await newcomers(app, 4)
  const id = await started([tired, ...others])
  const first = await seated([tired, ...others])
  expect((await enter(id, tired, false)).status).toBe(200)
  await admin.call(roomsApi.void, { id: first, reason })
  await seated(others)
  expect(outcomes((await read(id)).heats[0])[tired.account]).toBe('forfeited')
  expect(await app.db.abandon.count({ where: { accountId: tired.account } })).toBe(0)
})

test('cancelling voids its tables, frees the seats and pardons a leaver', async () => {
  const players = await newcomers(app, 4)
  const id = await started(players)
  const table = await seated(players)
  await leave(app, players[0], table)
  await admin.call(tournamentsApi.cancel, { id, reason })
  await until(id, ({ status, heats }) => status === 'cancelled' && heats[0].state === 'over')
  expect(await app.db.liveSeat.count({ where: { tableId: table } })).toBe(0)
  expect(await app.db.abandon.findMany({ where: { tableId: table } })).toMatchObject([{ kind: 'pardoned' }])
})
