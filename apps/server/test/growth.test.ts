import { randomUUID } from 'node:crypto'
import { tournamentsApi } from '@seatkeeper/api/admin'
import { leaderboard } from '@seatkeeper/api/ratings'
import { ownEntry, standings } from '@seatkeeper/api/tournaments'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Queue } from '../src/features/lobby/queue.ts'
import { Scheduler } from '../src/features/tournaments/scheduler.ts'
import { sharedApp } from './fixture.ts'
import { deal, newcomers, patientSettings, playOut } from './matches.ts'
import { metered } from './meter.ts'
import { arrive, eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

// Those who never come stay in their seats, and nothing happens at their tables.
const never = { decision: '1h', disconnection: '2h', total: '2h' }
const app = await sharedApp({
  settings: {
    ...patientSettings,
    standIn: { think: '0s', after: '1h' },
    modes: { casual: never, ranked: never, tournament: never },
    lobby: { targetScore: 1, rankedRange: 0, rankedWidenBy: 0 },
    tournaments: { break: '0s' },
    limits: { eventLoopDelay: '1m' },
  },
})
const admin = await newAdmin(app)
const { server } = app

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))

async function accounts(count, ratingOf = (_index) => 1500) {
  const data = Array.from({ length: count }, () => {
    const id = randomUUID()
    return { id, name: id.slice(0, 8), nameKey: id }
  })
  const created = await app.db.account.createManyAndReturn({ data })
  const ratings = data.map(({ id }, index) => ({ accountId: id, game: 'hearts', rating: ratingOf(index) }))
  await app.db.rating.createMany({ data: ratings })
  return created
}

/** The server's own queue holds none of these tickets, and so leaves them alone. */
async function queueOf(mode, players, queue = new Queue(app.server)) {
  const connection = { identity: { login: 'login', page: 'page' }, silence: 0, send() {} }
  await Promise.all(players.map((account) => queue.join({ account, connection }, { mode })))
  return queue
}

const seatsOf = (players) => app.db.liveSeat.count({ where: { accountId: { in: players.map(({ id }) => id) } } })

async function tournamentOf(players) {
  const { id } = await admin.call(tournamentsApi.create, { name: 'Cup', reason })
  await app.db.entrant.createMany({ data: players.map((player) => ({ tournamentId: id, accountId: player.id })) })
  return id
}

test('a hundred who are looked up at once share each query', async () => {
  const { visitor, account } = await arrive(app)
  const meter = await metered(() =>
    times(100, async () => {
      expect(await server.logins.authenticate(visitor.cookie)).toMatchObject({ account })
      await server.tables.seatOf(randomUUID())
      await server.restrictions.refusalFor(randomUUID(), 'matchmaking')
      await server.accounts.createGuest()
    }),
  )
  const tables = [/"Login"/, /"LiveSeat"/, /"Sanction"/, /"Penalty"/, /INSERT INTO \S*"Account"/]
  expect(tables.map(meter.count)).toEqual([1, 1, 1, 1, 1])
})

test('the queue reads a page at a time, opens tables together, and reads each ticket once', async () => {
  const players = await accounts(640)
  const meter = await metered(async () => {
    await (await queueOf('casual', players)).match()
    await server.effects.drain()
  })
  expect(await seatsOf(players)).toBe(640)
  const readsOfTickets = /^SELECT \S*"QueueTicket"\."accountId"/
  expect([meter.mostRows(readsOfTickets), meter.rows(readsOfTickets)]).toEqual([64, 640])
  expect(meter.count(/INSERT INTO "QueueTicket"/)).toBe(7)
  expect(meter.count(/INSERT INTO \S*"GameTable"/)).toBe(20)
  expect(meter.count(/INSERT INTO "Participant"/)).toBeLessThanOrEqual(40)
})

test('tickets that match nobody hide no newcomer, however many they are', async () => {
  const [lonely, alike] = [await accounts(100, (index) => index), await accounts(4)]
  const queue = await queueOf('ranked', lonely)
  await queueOf('ranked', alike, queue)
  await queue.match()
  expect([await seatsOf(lonely), await seatsOf(alike)]).toEqual([0, 4])
  await app.db.queueTicket.deleteMany()
})

test("one table's conflict keeps no other in its batch from opening", async () => {
  const players = await accounts(12)
  const queue = await queueOf('casual', players)
  const [taken] = players
  const claim = server.localTables.create.bind(server.localTables)
  server.localTables.create = async (...given) => {
    server.localTables.create = claim
    await app.db.queueTicket.delete({ where: { accountId: taken.id } })
    return claim(...given)
  }
  await queue.match()
  expect([await seatsOf(players), await seatsOf([taken])]).toEqual([8, 0])
  await app.db.queueTicket.deleteMany()
})

test('standings are computed once for all their readers, in pages, and a watcher hears of a change', async () => {
  const id = await tournamentOf(await accounts(250))
  const [watcher, latecomer] = [await arrive(app), await arrive(app, 'registered')]
  const read = (page = 1) => watcher.visitor.read(`/api/tournaments/${id}?page=${page}`, standings)
  const meter = await metered(() => times(50, () => read()))
  expect([meter.count(/SELECT id, name, withdrawn/), meter.mostRows(/"Entrant"/)]).toEqual([1, 100])

  await watcher.request({ type: 'subscribe', topic: 'tournaments' })
  await latecomer.visitor.post(`/api/tournaments/${id}/entry`, { entered: true })
  expect(await watcher.notice('changed')).toEqual({ type: 'changed', path: '/api/tournaments' })
  const pages = await times(3, (index) => read(index + 1))
  expect(pages.map(({ more }) => more)).toEqual([true, true, false])
  expect(new Set(pages.flatMap(({ entrants }) => entrants.map((entrant) => entrant.id))).size).toBe(251)
  expect(latecomer.received.filter(({ notice }) => notice?.type === 'changed')).toEqual([])
})

test('a round opens its tables together, and the scheduler reads no heat that is only playing', async () => {
  const entrant = await arrive(app, 'registered')
  const players = [...(await accounts(191)), { id: entrant.account }]
  const id = await tournamentOf(players)
  const dealing = await metered(async () => {
    await admin.call(tournamentsApi.start, { id, reason })
    await eventually(async () => (await seatsOf(players)) === 192)
  })
  expect([dealing.count(/INSERT INTO "HeatPlayer"/), dealing.count(/INSERT INTO \S*"GameTable"/)]).toEqual([1, 6])

  await eventually(async () => (await admin.call(tournamentsApi.read, { id, page: 2 })).heats.at(-1).table)
  const passing = await metered(() => new Scheduler(app.server).pass())
  expect([passing.count(/"HeatPlayer"/) > 0, passing.rows(/"HeatPlayer"/)]).toEqual([true, 0])
  const pages = await times(2, (index) => admin.call(tournamentsApi.read, { id, page: index + 1 }))
  expect(pages.map(({ heats }) => heats.length)).toEqual([25, 23])
  const own = await entrant.visitor.read(`/api/tournaments/${id}/entry`, ownEntry)
  expect(own).toMatchObject({ entered: true, heats: [{ round: 1, state: 'playing', outcome: null }] })
})

test('a heat that cannot be dealt holds up no other', async () => {
  const players = await accounts(16)
  await app.db.$executeRawUnsafe(`ALTER TABLE "LiveSeat" ADD CONSTRAINT jinx CHECK ("accountId" <> '${players[0].id}')`)
  await admin.call(tournamentsApi.start, { id: await tournamentOf(players), reason })
  await eventually(async () => (await seatsOf(players)) === 12)
  await app.db.$executeRaw`ALTER TABLE "LiveSeat" DROP CONSTRAINT jinx`
  await eventually(async () => (await seatsOf(players)) === 16)
  expect(await seatsOf([players[0]])).toBe(1)
})

test("a seat is found to be free without applying any other table's effects", async () => {
  const [{ id: accountId }] = await accounts(1)
  await server.effects.drain()
  const drain = vi.spyOn(server.effects, 'drain').mockReturnValue(new Promise(() => {}))
  onTestFinished(() => drain.mockRestore())
  const backlog = { tableId: 'another', seq: 1, at: new Date(), effects: [] }
  await app.db.pendingEffect.create({ data: backlog })
  await app.db.liveSeat.create({ data: { accountId, tableId: 'ended' } })
  expect(await server.tables.seatOf(accountId)).toBeUndefined()
  expect(await app.db.pendingEffect.count({ where: { tableId: 'another' } })).toBe(1)
})

test('the leaderboard is computed once, and again after a result, a new name or a deleted account', async () => {
  const players = await newcomers(app, 4)
  const [{ visitor, account }, { visitor: leaver }] = players
  const read = () => visitor.read('/api/leaderboard', leaderboard)
  const meter = await metered(() => times(50, read))
  expect(meter.count(/ORDER BY \S*"rating"/)).toBe(1)

  await playOut(app, players, await deal(app, 'ranked', players))
  await players[0].notice('account_changed')
  expect((await read()).items).toHaveLength(4)
  await visitor.send('PATCH', '/api/me', { name: 'Renamed' })
  expect((await read()).items).toContainEqual(expect.objectContaining({ account, name: 'Renamed' }))
  await leaver.post('/api/me/delete', { password })
  expect((await read()).items).toHaveLength(3)
})
