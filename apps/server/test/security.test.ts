import { createTestDatabase, FaultProxy, postgresUrl, TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { sharedApp, startApp } from './fixture.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'
import { password, Visitor } from './visitor.ts'

const app = await sharedApp({ settings: { heartbeat: { timeout: '1m' } } })
const foreign = { origin: 'https://elsewhere.example' }

test("another site's page can open no socket, by either transport", async () => {
  const { visitor } = await arrive(app)
  const line = new RawSocket(app.url, { cookie: visitor.cookie, ...foreign })
  await eventually(() => line.rejection)
  expect((await visitor.send('GET', '/socket.io/?EIO=4&transport=polling', undefined, foreign)).status).toBe(403)
  const own = new RawSocket(app.url, { cookie: visitor.cookie, origin: app.url })
  await eventually(() => own.socket.connected)
})

test("every route that changes state refuses another site's page", async () => {
  const visitor = app.visitor()
  await visitor.register()
  const { paths } = (await visitor.get('/api/docs/json')).body
  const changing = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).flatMap((method) => (method === 'get' ? [] : [[method.toUpperCase(), path]])),
  )
  expect(changing.length).toBeGreaterThan(20)
  for (const [method, path] of changing) {
    const { body } = await visitor.send(method, path, {}, foreign)
    expect(body, path).toEqual({ refused: 'forbidden', detail: 'foreign_origin' })
  }
})

test('scripts may come only from the server itself', async () => {
  const policy = (await app.visitor().get('/healthz')).headers.get('content-security-policy')
  expect(policy).toContain("default-src 'self';")
  expect(policy).not.toMatch(/script-src|unsafe-eval/)
})

test("a command for another's table moves nothing there", async () => {
  const [owner, stranger] = await Promise.all([arrive(app), arrive(app)])
  const table = await owner.sitBy({ type: 'create_table', withBots: false })
  stranger.command(table, 0, { type: 'start' })
  expect((await stranger.next('answer')).refusal).toEqual({ refused: 'not_seated' })
  await stranger.sitBy({ type: 'create_table', withBots: false })
  stranger.command(table, 0, { type: 'start' })
  expect((await stranger.next('answer')).refusal).toEqual({ refused: 'not_seated' })
  expect(await stranger.restore('confirm', table)).not.toMatchObject({ table })
  expect(app.server.localTables.host.stateOf(table).board.phase.kind).toBe('waiting')
})

test('the metrics are closed unless a token is set, and a lone server takes no call from other nodes', async () => {
  expect((await app.visitor().get('/metrics')).status).toBe(403)
  expect((await app.visitor().post('/internal/list', {})).status).toBe(404)
})

test('logs and metrics count what happens, and hold no token, password or card', async () => {
  const database = postgresUrl ? await createTestDatabase() : undefined
  const env = { LOG_LEVEL: 'trace', METRICS_TOKEN: 'open sesame' }
  const server = await TestServer.launch({ env, databaseUrl: database?.url })
  onTestFinished(() => server.close().then(() => database?.drop()))
  const line = await arrive({ url: server.url, visitor: () => new Visitor(server) }, 'registered')
  const table = await line.sitBy({ type: 'create_table', withBots: true })
  const { hand } = (await line.restore()).catchUp.view.game
  line.command(table, 0, { type: 'leave_match' })
  await line.next('released')

  const scrape = (token) => line.visitor.send('GET', '/metrics', undefined, { authorization: `Bearer ${token}` })
  expect((await scrape('wrong')).status).toBe(401)
  const metrics = (await scrape(env.METRICS_TOKEN)).body
  expect(metrics).toMatch(/^seatkeeper_abandons_total\{cause="\w+"\} 1$/m)
  expect(metrics).toMatch(/^seatkeeper_players_online 1$/m)

  await server.stop()
  const lines = server.output.split('\n').flatMap((text) => (text.startsWith('{') ? JSON.parse(text) : []))
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'player abandoned', table, account: line.account }))
  expect(hand).toHaveLength(13)
  const secrets = [password, line.visitor.cookie.split('=')[1], env.METRICS_TOKEN, ...hand.map((card) => `"${card}"`)]
  expect(secrets.filter((secret) => (server.output + metrics).includes(secret))).toEqual([])
})

test.skipIf(!postgresUrl)('on PostgreSQL, /readyz follows the database and /healthz does not', async () => {
  const database = await createTestDatabase()
  const network = await FaultProxy.start(database.port)
  const app = await startApp({ env: { DATABASE_URL: database.urlThrough(network.port), LOG_LEVEL: 'silent' } })
  onTestFinished(async () => {
    await app.close()
    await network.close()
    await database.drop()
  })
  const statuses = () => Promise.all(['/readyz', '/healthz'].map(async (path) => (await fetch(app.url + path)).status))
  expect(await statuses()).toEqual([200, 200])
  network.refuse()
  expect(await statuses()).toEqual([503, 200])
  network.heal()
  expect(await statuses()).toEqual([200, 200])
})
