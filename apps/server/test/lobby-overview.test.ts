import { randomUUID } from 'node:crypto'
import { sanctionsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Presence } from '../src/club/people/presence.ts'
import { sharedApp } from './fixture.ts'
import { deal, newcomers, patientSettings } from './matches.ts'
import { metered } from './meter.ts'
import { boardOf, hide, listedTable, lobbyOf, notOpen, openTablesOf } from './people.ts'
import { eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'

const app = await sharedApp({ settings: { ...patientSettings, lobby: { onlineLinger: '1s', quickPlayWait: '1h' } } })
const admin = await newAdmin(app)

const sees = async (viewer, { account }) => (await lobbyOf(viewer)).online.items.some((one) => one.account === account)
const offers = async (viewer, table) => (await openTablesOf(viewer)).includes(table)
const join = (player, table) => player.request({ type: 'join_listed_table', table })
const setListed = (player, table, listed) => player.request({ type: 'list_table', table, listed })

test('a drop that is shorter than the linger changes nothing', () => {
  const presence = new Presence(15_000)
  const changes = [presence.update(['ada'], 0), presence.update([], 14_000), presence.update(['ada'], 15_000)]
  expect([...changes, presence.update([], 30_000), presence.update([], 30_001)]).toEqual([
    true,
    false,
    false,
    false,
    true,
  ])
  expect(presence.list()).toEqual([])
})

test('a subscriber is told who comes and goes, who queues, and of the next tournament', async () => {
  const [viewer] = await newcomers(app, 1)
  await viewer.request({ type: 'subscribe', topic: ['lobby', 'tables'] })
  const [ada] = await newcomers(app, 1)
  await viewer.next('notice', ({ notice }) => notice.path === '/api/lobby')
  await eventually(() => sees(viewer, ada))
  expect(await sees(viewer, viewer)).toBe(false)

  await ada.request({ type: 'join_queue', mode: 'ranked', game: 'dou-dizhu' })
  await expect
    .poll(async () => (await lobbyOf(viewer)).queues, { timeout: 20_000 })
    .toEqual([{ game: 'dou-dizhu', mode: 'ranked', waiting: 1 }])
  ada.socket.close()
  await eventually(async () => !(await sees(viewer, ada)) && (await lobbyOf(viewer)).queues.length === 0)

  await admin.call(tournamentsApi.create, { name: 'Spring Cup', reason })
  await eventually(async () => (await lobbyOf(viewer)).nextTournament?.name === 'Spring Cup')
})

test('with 4,000 online the list is bounded, and its readers share one computation', async () => {
  const crowd = await newAccounts(4_000)
  const [viewer] = await newcomers(app, 1)
  // Other tests' players are still leaving, which would be further changes.
  const flush = vi.spyOn(app.server.topics, 'flush').mockReturnValue()
  onTestFinished(() => flush.mockRestore())
  const meter = await metered(async () => {
    app.server.presence.update(crowd, performance.now() + 60_000)
    app.server.topics.changed('lobby')
    const [{ online }] = await Promise.all(Array.from({ length: 100 }, () => lobbyOf(viewer)))
    expect(online.items).toHaveLength(48)
    expect(online.total).toBe(4_000)
  })
  expect([meter.count(/WHERE hidden AND/), meter.count(/COUNT.*"QueueTicket".*GROUP BY/)]).toEqual([1, 1])
  expect(meter.mostRows(/"Account"/)).toBeLessThanOrEqual(100)
  app.server.presence.update([], Infinity)
})

async function newAccounts(length) {
  const data = Array.from({ length }, () => ({ id: randomUUID(), name: 'One of many' }))
  await app.db.account.createMany({ data })
  return data.map(({ id }) => id)
}

test('a player who is not to be shown is in no byte of the lobby, the live tables or their own page', async () => {
  const [shy, ben, shyHost, viewer] = await newcomers(app, 4)
  const table = await deal(app, 'casual', [shy, ben])
  const listed = await listedTable(shyHost)
  const paths = ['/api/lobby', '/api/tables', `/api/tables?player=${shy.account}`, `/api/tables?player=${ben.account}`]
  const told = async () =>
    JSON.stringify(await Promise.all(paths.map(async (path) => (await viewer.visitor.get(path)).body)))
  await eventually(async () => (await sees(viewer, shy)) && (await offers(viewer, listed)))

  for (const player of [shy, shyHost]) await hide(player)
  const bytes = await told()
  for (const { account, visitor } of [shy, shyHost]) {
    expect(bytes).not.toContain(account.slice(0, 8))
    expect(bytes).not.toContain((await visitor.get('/api/me')).body.name)
  }
  for (const shown of [table, listed, ben.account]) expect(bytes).toContain(shown)
  expect((await viewer.visitor.get(paths[2])).body.items).toEqual([])
  await hide(shy, false)
  expect(await sees(viewer, shy)).toBe(true)
})

test('a table is listed only by its host, keeps its code, and leaves the list while it is full or once it starts', async () => {
  const [host, ben, cy, viewer] = await newcomers(app, 4)
  const table = await host.sitBy({ type: 'create_table', game: 'dou-dizhu', withBots: false })
  expect(await join(ben, table)).toEqual(notOpen)
  await setListed(host, table, true)
  await eventually(() => offers(viewer, table))
  expect(JSON.stringify((await viewer.visitor.get('/api/lobby')).body)).not.toContain(boardOf(app, table).code)
  expect((await viewer.visitor.get(`/api/rooms/${table}`)).body).toEqual({ refused: 'not_seated' })

  for (const player of [ben, cy]) await player.sitBy({ type: 'join_listed_table', table })
  expect(await setListed(ben, table, false)).toEqual({ refused: 'host_only' })
  await eventually(async () => !(await offers(viewer, table)))
  expect(await join(viewer, table)).toEqual({ refused: 'table_full' })

  host.command(table, 0, { type: 'remove', account: cy.account })
  await eventually(() => offers(viewer, table))
  expect([await offers(cy, table), await join(cy, table)]).toEqual([false, { refused: 'barred' }])
  expect(JSON.stringify(viewer.received)).not.toContain(boardOf(app, table).code)

  host.command(table, 0, { type: 'stand_up' })
  const hostShown = async () => (await lobbyOf(viewer)).openTables.items.find(({ id }) => id === table)?.host.account
  await eventually(async () => (await hostShown()) === ben.account)
  await setListed(ben, table, false)
  await eventually(async () => !(await offers(viewer, table)))
  await setListed(ben, table, true)
  await eventually(() => offers(viewer, table))
  ben.command(table, 0, { type: 'start' })
  await eventually(async () => !(await offers(viewer, table)))
  expect(await join(viewer, table)).toEqual(notOpen)
})

test('a ban from matchmaking keeps a player from the list, and from listing, but not from a code', async () => {
  const [host, banned, viewer] = await newcomers(app, 3)
  await admin.call(sanctionsApi.impose, { id: banned.account, kind: 'ban', duration: 60_000, reason })
  const table = await listedTable(host)
  await eventually(() => offers(viewer, table))
  expect(await join(banned, table)).toEqual({ refused: 'banned' })
  await banned.sitBy({ type: 'join_table', code: boardOf(app, table).code })

  host.command(table, 0, { type: 'stand_up' })
  await eventually(async () => !(await offers(viewer, table)))
  expect([await join(viewer, table), await setListed(banned, table, true)]).toEqual([notOpen, { refused: 'banned' }])
})
