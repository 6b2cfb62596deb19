import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createTestDatabase, postgresUrl } from '@seatkeeper/testkit'
import { test as base, lacksQuic } from '../fixtures/quic.ts'
import { rawSession, rawWebSocket } from '../fixtures/raw-quic.ts'
import { expect } from '../fixtures/test.ts'

const beat = (sentAt) => `42["beat",{"sentAt":${sentAt},"hidden":false}]`

const test = base.extend({
  /** Starts a server. Its visitors are guests on a page with no script, whose sockets send no beats. */
  launch: async ({ ownServer, quicPort, newVisitor }, use) => {
    await use(async ({ env, limits, databaseUrl } = {}) => {
      const quic = await quicPort()
      const settings = { heartbeat: { timeout: '10m' }, limits }
      const server = await ownServer({ settings, databaseUrl, env: { ...quic.env, ...env } })
      async function visit() {
        const { page, network } = await newVisitor('Guest', { port: server.port })
        await page.request.post(`${network.url}/api/session`, { failOnStatusCode: true })
        await page.goto(`${network.url}/healthz`)
        return page
      }
      return { server, visit, udp: quic.udp }
    })
  },
})

test.skip(lacksQuic, 'QUIC needs NODE_24')

test('a ticket is for one use, one origin and one’s own socket, and a move keeps order and limits', async ({
  launch,
}) => {
  const { visit } = await launch({ limits: { messagesPerSecond: 5 } })
  const [page, foreign] = [await visit(), await visit()]
  const socket = await rawWebSocket(page)
  expect((await rawSession(foreign, await socket.ticket())).verdict).toBe('closed')

  // With a ticket of its own outstanding, the other origin gets as far as presenting one.
  await (await rawWebSocket(foreign)).ticket()
  expect((await rawSession(foreign, await socket.ticket())).verdict).toBe('unauthenticated')
  const ticketUrl = new URL('/socket.io/ticket', page.url()).href
  expect((await foreign.request.post(ticketUrl, { data: { socket: socket.id } })).status()).toBe(403)

  await (await rawWebSocket(page)).ticket()
  const ticket = await socket.ticket()
  const session = await rawSession(page, ticket)
  expect(session.verdict).toBe('admitted')
  await session.send(beat(2))
  expect((await rawSession(page, ticket)).verdict).toBe('unauthenticated')

  await socket.send(beat(1))
  await socket.send('42["quic:move"]')
  await expect.poll(socket.received).toMatch(/"sentAt":1\b.*quic:moved/s)
  await expect.poll(session.received).toMatch(/"sentAt":2\b/)
  expect(await socket.received()).not.toMatch(/"sentAt":2\b/)

  await session.send(...Array(120).fill(beat(3)))
  await expect.poll(session.received).toContain('rate_limited')
  await expect.poll(session.isClosed).toBe(true)
})

test('a session counts towards its address’s connections, and its messages have the same size limit', async ({
  launch,
}) => {
  const { visit } = await launch({ limits: { connectionsPerAddress: 2 } })
  const page = await visit()
  const socket = await rawWebSocket(page)
  const session = await rawSession(page, await socket.ticket())
  expect(session.verdict).toBe('admitted')
  expect((await rawSession(page, await socket.ticket())).verdict).toBe('closed')

  await session.send(`42["${'x'.repeat(9_000)}"]`)
  await expect.poll(session.isClosed).toBe(true)
  await expect.poll(async () => (await rawSession(page, await socket.ticket())).verdict).toBe('admitted')
})

test('a ticket expires, and a self-made certificate is replaced after a week', async ({ launch }, { outputDir }) => {
  await mkdir(outputDir, { recursive: true })
  const CLOCK_FILE = join(outputDir, 'ahead')
  const setClock = (ahead) =>
    writeFile(`${CLOCK_FILE}.new`, String(ahead)).then(() => rename(`${CLOCK_FILE}.new`, CLOCK_FILE))
  // The week ends at the browser's own time, so that it accepts the second certificate.
  const week = 7 * 24 * 60 * 60_000
  await setClock(-week)
  const NODE_OPTIONS = `--import=${new URL('../hosts/settable-clock.js', import.meta.url).href}`
  const { server, visit } = await launch({ env: { CLOCK_FILE, NODE_OPTIONS } })
  const page = await visit()
  const first = await (await rawWebSocket(page)).ticket()

  await setClock(0)
  await expect.poll(() => server.output).toContain('QUIC certificate renewed')
  const socket = await rawWebSocket(page)
  const second = await socket.ticket()
  expect(second.certificateHash).not.toBe(first.certificateHash)

  await setClock(60_000)
  async function serverTime() {
    await socket.send(beat(1))
    return Number((await socket.received()).match(/\b\d{13}\b/g)?.at(-1))
  }
  await expect.poll(async () => (await serverTime()) - Date.now()).toBeGreaterThan(45_000)
  expect((await rawSession(page, second)).verdict).toBe('unauthenticated')
  expect((await rawSession(page, await socket.ticket())).verdict).toBe('admitted')
})

test('a login that has ended or been suspended since its ticket was issued is not admitted', async ({ launch }) => {
  test.skip(!postgresUrl, 'It needs TEST_DATABASE_URL')
  const database = await createTestDatabase()
  const { server, visit } = await launch({ databaseUrl: database.url })
  try {
    const page = await visit()
    const tickets = [await (await rawWebSocket(page)).ticket(), await (await rawWebSocket(page)).ticket()]
    // Behind the server's back, as when the news from another node is lost.
    await database.query(
      `INSERT INTO "Sanction" (id, "accountId", kind, reason, "imposedBy", at) SELECT id, id, 'suspension', 'A test', 'Ada', now() FROM "Account"`,
    )
    expect((await rawSession(page, tickets[0])).verdict).toBe('suspended')
    await database.query('DELETE FROM "Login"')
    expect((await rawSession(page, tickets[1])).verdict).toBe('unauthenticated')
  } finally {
    await server.stop()
    await database.drop()
  }
})

test('the server outlives a session that times out, and frees its place', async ({ launch }) => {
  const { server, visit, udp } = await launch({ limits: { connectionsPerAddress: 2 } })
  const page = await visit()
  const socket = await rawWebSocket(page)
  const session = await rawSession(page, await socket.ticket())
  const passed = udp.passed.up
  await session.send(beat(1))
  await expect.poll(() => udp.passed.up).toBeGreaterThan(passed)
  udp.blackHole()
  // QUIC's 30 s run from the first packet that goes unanswered. Without this one, that is a ping, 25 s later.
  await socket.send('42["quic:move"]')
  await expect.poll(socket.isClosed).toBe(true)
  await rawWebSocket(page)
  const handshake = async () => (await fetch(`${server.url}/socket.io/?EIO=4&transport=polling`)).status
  expect(await handshake()).toBe(403)
  await expect.poll(handshake, { timeout: 120_000 }).toBe(200)
  expect(await server.stop()).toBe(0)
})
