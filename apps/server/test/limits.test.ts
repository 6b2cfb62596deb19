import { describe, expect, onTestFinished, test } from 'vitest'
import { sharedApp, startApp } from './fixture.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'

const withBots = { type: 'create_table', withBots: true } as const
const patient = { heartbeat: { timeout: '1m' } }
const beat = { type: 'beat', sentAt: 1, hidden: false } as const

async function appWith(limits, settings = {}) {
  const app = await startApp({ settings: { ...patient, ...settings, limits } })
  onTestFinished(() => app.close())
  return app
}

async function expectAnswered(line) {
  line.send(beat)
  expect(await line.next('beat')).toMatchObject({ sentAt: 1 })
}

describe('a client that misbehaves is cut off alone', async () => {
  const app = await sharedApp({ settings: patient })

  test('when it floods', async () => {
    const [flooder, other] = await Promise.all([arrive(app), arrive(app)])
    for (let sent = 0; sent < 1000; sent++) flooder.send(beat)
    await eventually(() => flooder.received.length === 1000)
    for (let sent = 0; sent < 4000; sent++) flooder.send(beat)
    expect(await flooder.next('bye')).toMatchObject({ code: 'rate_limited' })
    expect(flooder.received).toHaveLength(1000)
    await expectAnswered(other)
  })

  test('when it sends a huge message', async () => {
    const [sender, other] = await Promise.all([arrive(app), arrive(app)])
    sender.socket.emit('request', { id: 'a', request: { type: 'join_table', code: 'x'.repeat(1_000_000) } })
    await eventually(() => sender.socket.disconnected)
    expect(sender.received).toEqual([])
    await expectAnswered(other)
  })

  test.for([
    ['bytes that are no packet', 'not a packet'],
    ['a packet that is no JSON', '2["beat",{'],
    ['an event with no name', '2[]'],
    ['a promise of endless attachments', '5999999999-["beat"]'],
  ])('when it sends %s', async ([, bytes]) => {
    const [sender, other] = await Promise.all([arrive(app), arrive(app)])
    sender.socket.io.engine.write(bytes)
    await eventually(() => sender.socket.disconnected)
    await expectAnswered(other)
  })

  test('when it floods with packets that are no messages', async () => {
    const [sender, other] = await Promise.all([arrive(app), arrive(app)])
    for (let sent = 0; sent < 5000; sent++) sender.socket.io.engine.write('31[]')
    await eventually(() => sender.socket.disconnected)
    await expectAnswered(other)
  })

  test.each([
    ['leaves its socket, to flood beneath it', '1'],
    ['opens a second socket on its connection', '0'],
  ])('when it %s', async (_how, packet) => {
    const [sender, other] = await Promise.all([arrive(app), arrive(app)])
    const { engine } = sender.socket.io
    engine.write(packet)
    await eventually(() => engine.readyState === 'closed')
    await expectAnswered(other)
  })

  test('when it stops reading, and what waits for it stays bounded', async () => {
    const [deaf, other] = await Promise.all([arrive(app), arrive(app)])
    const { notifier } = app.server
    deaf.socket.io.engine.transport.ws.pause()
    const text = 'x'.repeat(50_000)
    let sent = 0
    while (notifier.connectionsOf(deaf.account).length > 0 && sent < 200e6) {
      notifier.notify(deaf.account, { type: 'announcement', text })
      sent += text.length
      await new Promise(setImmediate)
    }
    // The system's own buffers take some megabytes first.
    expect(sent).toBeLessThan(50e6)
    await expectAnswered(other)
  })

  test('a body past the limit is refused', async () => {
    const answer = await app.visitor().post('/api/register', { name: 'x'.repeat(20_000), password: 'x' })
    expect(answer).toMatchObject({ status: 413, body: { refused: 'too_large' } })
  })
})

test("past an account's limit its quietest socket goes, and past an address's a new one is refused", async () => {
  const app = await appWith({ connectionsPerAccount: 2, connectionsPerAddress: 3 })
  const first = await arrive(app)
  const second = await RawSocket.open(app.url, first.visitor)
  await eventually(() => Date.now() > app.server.notifier.connectionsOf(first.account)[1].lastHeard)
  await expectAnswered(first)
  await RawSocket.open(app.url, first.visitor)
  expect(await second.next('bye')).toMatchObject({ code: 'rate_limited' })

  await eventually(() => arrive(app).catch(() => undefined))
  const refused = await fetch(`${app.url}/socket.io/?EIO=4&transport=polling`)
  expect([refused.status, await refused.json()]).toMatchObject([403, { message: 'rate_limited' }])
})

test('a forwarded address counts only when the proxy is trusted', async () => {
  const statuses = async (app) => {
    const from = (address) => app.visitor().send('POST', '/api/session', undefined, { 'x-forwarded-for': address })
    return [(await from('192.0.2.1')).status, (await from('192.0.2.2')).status, (await from('192.0.2.2')).status]
  }
  expect(await statuses(await appWith({ newAccountsPerAddress: 1 }))).toEqual([200, 429, 429])
  expect(await statuses(await appWith({ newAccountsPerAddress: 1 }, { trustProxy: 'loopback' }))).toEqual([
    200, 200, 429,
  ])
})

test('too many requests from one address are refused, and the health checks still answer', async () => {
  const visitor = (await appWith({ requestsPerAddress: 2 })).visitor()
  await visitor.enterAsGuest()
  expect((await visitor.get('/api/me')).status).toBe(200)
  const refused = await visitor.get('/api/me')
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '60'])
  expect((await visitor.get('/readyz')).status).toBe(200)
})

test('an overloaded server turns away new tables, takes back its players, and recovers', async () => {
  const app = await appWith({ eventLoopDelay: '100ms' })
  const [seated, newcomer] = await Promise.all([arrive(app), arrive(app)])
  const table = await seated.sitBy(withBots)

  const hog = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200), 1)
  onTestFinished(() => clearInterval(hog))
  await eventually(() => app.server.load.isTooHigh)
  const [refusal, place] = await Promise.all([newcomer.request(withBots), seated.restore('load', table)])
  expect(refusal).toEqual({ refused: 'server_full' })
  expect(place).toMatchObject({ kind: 'seat', table })

  clearInterval(hog)
  await eventually(() => !app.server.load.isTooHigh)
  expect(await newcomer.request(withBots)).toHaveProperty('table')
})
