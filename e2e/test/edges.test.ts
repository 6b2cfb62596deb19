import { once } from 'node:events'
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { TestServer } from '@seatkeeper/testkit'
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest'
import { arrive, eventually, RawSocket } from '../../apps/server/test/raw-socket.ts'
import { Visitor } from '../../apps/server/test/visitor.ts'

const settings = { heartbeat: { timeout: '10m' }, faults: { stall: '1m' } }
const appAt = ({ url }) => ({ url, visitor: () => new Visitor({ url }) })
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)))
const beat = { type: 'beat', sentAt: 1, hidden: false }

describe('with 160 MB of heap, each limit holds at its edge and just past it', async () => {
  const server = await TestServer.launch({ settings, env: { NODE_OPTIONS: '--max-old-space-size=160' } })
  afterAll(() => server.close())
  afterEach(() => expect(server.output).not.toMatch(/"level":[56]0|out of memory/))
  const app = appAt(server)

  async function post(path, body, { cookie }) {
    const headers = { 'content-type': 'application/json', cookie }
    return (await fetch(server.url + path, { method: 'POST', headers, body })).status
  }

  test('a body of 16,384 bytes, from many at once', async () => {
    const { visitor } = await arrive(app)
    const ofSize = (size) => post('/api/session', '{}'.padEnd(size), visitor)
    expect(new Set(await times(300, () => ofSize(16_384)))).toEqual(new Set([200]))
    expect(new Set(await times(300, () => ofSize(16_385)))).toEqual(new Set([413]))
  })

  test('nesting as deep as a body or a message allows', async () => {
    const player = await arrive(app)
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)
    expect(await post('/api/login', `{"name":${nested(8_180)}}`, player.visitor)).toBe(400)
    const request = `{"type":"create_table","withBots":true,"choices":{"options":${nested(4_000)}}}`
    player.socket.io.engine.write(`2["request",{"id":"deep","request":${request}}]`)
    expect((await player.next('reply')).reply).toMatchObject({ refused: 'malformed' })
  })

  test('a message of 8,192 bytes', async () => {
    const player = await arrive(app)
    const ofSize = (size) => player.socket.io.engine.write('2["beat",{"sentAt":1,"hidden":false}]'.padEnd(size - 1))
    ofSize(8_192)
    await player.next('beat')
    ofSize(8_193)
    await eventually(() => player.socket.disconnected)
  })

  test('a thousand messages in ten seconds', async () => {
    const player = await arrive(app)
    for (let sent = 0; sent < 1_000; sent++) player.send(beat)
    await eventually(() => player.received.length === 1_000)
    player.send(beat)
    expect(await player.next('bye')).toMatchObject({ code: 'rate_limited' })
  })

  test('sixteen sockets of one account', async () => {
    const first = await arrive(app)
    const lines = [first, ...(await times(15, () => RawSocket.open(server.url, first.visitor)))]
    const open = () => lines.filter(({ socket }) => socket.connected).length
    expect(open()).toBe(16)
    lines.push(await RawSocket.open(server.url, first.visitor))
    await eventually(() => first.socket.disconnected)
    expect(open()).toBe(16)
  })

  test('a name of 24 characters, and page 10,000', async () => {
    const { visitor } = await arrive(app)
    const rename = async (length) => (await visitor.send('PATCH', '/api/me', { name: 'n'.repeat(length) })).status
    const page = async (number) => (await visitor.get(`/api/leaderboard?page=${number}`)).status
    expect([await rename(24), await rename(25), await page(10_000), await page(10_001)]).toEqual([200, 400, 200, 400])
  })

  test('a line of chat of 300 characters, and thirty lines a minute', async () => {
    const player = await arrive(app)
    const table = await player.sitBy({ type: 'create_table', withBots: false })
    const say = (length) => player.request({ type: 'chat', table, text: 'c'.repeat(length) })
    expect(await say(301)).toMatchObject({ refused: 'malformed' })
    for (let said = 0; said < 30; said++) expect(await say(300)).toEqual({})
    expect(await say(1)).toEqual({ refused: 'rate_limited' })
  })

  test('three thousand requests at once are each answered, or told when to come back', async () => {
    const { visitor } = await arrive(app)
    const answers = await times(3_000, () => visitor.get('/api/me/profile'))
    const kinds = new Set(answers.map(({ status, headers }) => (headers.has('retry-after') ? 200 : status)))
    expect(kinds).toEqual(new Set([200]))
  })
})

test.runIf(process.platform === 'linux')('connections never take the last of the open files', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-ulimit-'))
  const SERVER_NODE = join(folder, 'node')
  await writeFile(SERVER_NODE, `#!/bin/sh\nulimit -n 600\nexec "${process.execPath}" "$@"\n`, { mode: 0o700 })
  const server = await TestServer.launch({ settings, env: { SERVER_NODE } })
  const player = await arrive(appAt(server))
  const crowd = await times(700, () => connect(server.port, '127.0.0.1').on('error', () => {}))
  onTestFinished(async () => {
    for (const socket of crowd) socket.destroy()
    await server.close()
    await rm(folder, { recursive: true })
  })
  await Promise.any(crowd.map((socket) => once(socket.resume(), 'close')))

  await player.sitBy({ type: 'create_table', withBots: true })
  expect((await readdir(`/proc/${server.pid}/fd`)).length).toBeLessThan(550)
})
