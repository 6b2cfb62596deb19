import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { PGlite } from '@electric-sql/pglite'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Bots } from '../src/club/games/bots.ts'
import { engines, sharedApp, startApp } from './fixture.ts'
import { patientSettings } from './matches.ts'
import { arrive, eventually } from './raw-socket.ts'
import { password } from './visitor.ts'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

/** Takes every turn at the database and leaves a queue behind, as slow queries would. Gives the way to let go. */
function jam({ server }) {
  let release
  const released = new Promise((resolve) => (release = resolve))
  times(20, () => server.storage.queries.run(() => released))
  onTestFinished(() => release())
  return release
}

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, settings: { ...patientSettings, storage: { timeout: '1m' } } })

  test('a step is stored ahead of the queries that were waiting', async () => {
    const player = await arrive(app)
    const table = await player.sitBy({ type: 'create_table', withBots: false })
    const slow = times(200, () => app.db.$executeRaw`SELECT pg_sleep(${engine === 'embedded' ? 0.02 : 0.16})`)
    const all = Promise.all(slow)
    await eventually(() => app.server.storage.queries.waiting > 150)
    player.received.length = 0
    player.command(table, 0, { type: 'start' })
    await player.next('step')
    expect(app.server.storage.queries.waiting).toBeGreaterThan(0)
    await all
  })
})

describe('while the database is busy', async () => {
  const app = await sharedApp({ settings: { ...patientSettings, limits: { waitingRequests: 3, requestWait: '1m' } } })
  const waiting = (count) => eventually(() => app.server.requestQueue.waiting === count)

  test('a few requests wait, the rest are told when to come back, and health checks pass them', async () => {
    const player = await arrive(app)
    const release = jam(app)
    // The first stands at the door, and so is not among those that wait.
    const patient = times(4, () => player.visitor.get('/api/me'))
    await waiting(3)

    const { status, headers, body } = await player.visitor.get('/api/me')
    expect([status, headers.get('retry-after'), body]).toEqual([503, '2', { refused: 'unavailable', detail: 'busy' }])
    expect(await player.request({ type: 'join_queue', mode: 'casual' })).toEqual(body)
    expect((await player.visitor.get('/healthz')).status).toBe(200)
    release()
    expect((await Promise.all(patient)).map((answer) => answer.status)).toEqual([200, 200, 200, 200])
  })

  test('a page can still find its account, and a player can still leave the queue', async () => {
    const player = await arrive(app)
    const release = jam(app)
    const patient = times(4, () => player.visitor.get('/api/me'))
    await waiting(3)
    const before = app.server.storage.queries.waiting
    const urgent = [player.visitor.post('/api/session'), player.request({ type: 'leave_queue' })]
    await eventually(() => app.server.storage.queries.waiting >= before + 2)
    release()
    expect(await Promise.all(urgent)).toEqual([expect.objectContaining({ status: 200 }), {}])
    await Promise.all(patient)
  })

  test('a request whose caller has gone is dropped, over HTTP and on a socket', async () => {
    const player = await arrive(app)
    const before = [await app.db.account.count(), await app.db.gameTable.count()]
    const release = jam(app)
    const first = times(2, () => player.visitor.get('/api/me'))
    await waiting(1)
    const caller = new AbortController()
    const abandoned = fetch(`${app.url}/api/session`, { method: 'POST', signal: caller.signal }).catch(() => {})
    player.send({ type: 'request', id: 'a', request: { type: 'create_table', withBots: true } })
    await waiting(3)

    caller.abort()
    player.socket.close()
    await waiting(1)
    release()
    await Promise.all([...first, abandoned])
    expect([await app.db.account.count(), await app.db.gameTable.count()]).toEqual(before)
  })
})

test('a request that has waited too long is told to come back', async () => {
  const app = await startApp({ settings: { limits: { requestWait: '50ms' } } })
  onTestFinished(() => app.close())
  const release = jam(app)
  const answers = times(2, () => app.visitor().post('/api/session'))
  expect((await Promise.race(answers)).body).toEqual({ refused: 'unavailable', detail: 'busy' })
  release()
  await Promise.all(answers)
})

describe('from one address', async () => {
  const app = await sharedApp({ settings: { limits: { wrongPasswordsPerAddress: 3, wrongPasswordsPerName: 3 } } })
  const { name } = await app.visitor().register()
  const logIn = async (typed) => (await app.visitor().post('/api/login', { name, password: typed })).status

  test('any number of right passwords at once get in, and wrong ones at once learn nothing past the limit', async () => {
    expect(new Set(await Promise.all(times(20, () => logIn(password))))).toEqual(new Set([200]))
    const compared = vi.spyOn(app.server.accounts, 'withPassword')
    const guesses = await Promise.all(times(20, (index) => logIn(`wrong guess ${index}`)))
    expect(guesses.filter((status) => status !== 429)).toEqual([401, 401, 401])
    expect(await logIn(password)).toBe(429)
    expect(compared).toHaveBeenCalledTimes(3)
  })
})

test('a searching bot takes less time the more others wait, and moves though its thread never answers', async () => {
  const app = await startApp({ settings: patientSettings })
  onTestFinished(() => app.close())
  const player = await arrive(app)
  await player.sitBy({ type: 'create_table', withBots: true })
  const { game: view } = (await player.restore()).catchUp.view

  const asked = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => {})
  const bots = new Bots(app.server.games, { searchTime: 120, searchesWaiting: 3 }, app.server.log)
  const moves = await Promise.all(times(5, () => bots.choose(view, 'advanced', app.server.games.first)))
  expect(asked.mock.calls.map(([{ budget }]) => budget)).toEqual([120, 60, 40])
  asked.mockRestore()
  await bots.stop()
  for (const { pass } of moves) expect(pass.filter((card) => view.hand.includes(card))).toHaveLength(3)
})

test('the embedded database goes on writing while it is copied, and the copy is whole', async () => {
  const app = await startApp({ engine: 'embedded' })
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-copy-'))
  onTestFinished(() => app.close().then(() => rm(folder, { recursive: true })))
  const { storage } = app.server
  const { db } = storage
  await db.$executeRaw`CREATE TABLE purse AS SELECT n, 100 AS coins, repeat('x', 500) AS lining FROM generate_series(0, 19999) n`
  await db.$executeRaw`CREATE UNIQUE INDEX ON purse (n)`

  const copy = { isMade: false }
  const copying = storage.copyTo(join(folder, 'copy')).finally(() => (copy.isMade = true))
  let transfers = 0
  while (!copy.isMade) {
    const from = (transfers++ * 997) % 10_000
    await db.$executeRaw`
      UPDATE purse SET coins = coins + CASE WHEN n < 10000 THEN -1 ELSE 1 END WHERE n IN (${from}, ${from + 10_000})`
  }
  await copying

  const copied = await PGlite.create(join(folder, 'copy'))
  const { rows } = await copied.query('SELECT count(*) AS purses, sum(coins) AS coins, min(coins) AS least FROM purse')
  await copied.close()
  expect(transfers).toBeGreaterThan(5)
  expect(rows).toEqual([{ purses: 20_000, coins: 2_000_000, least: 99 }])
})
