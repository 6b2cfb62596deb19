import { randomUUID } from 'node:crypto'
import { nodesApi, overviewApi, roomsApi, sanctionsApi, settingsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { enterAsGuest, register, StaffClient } from '@seatkeeper/api/headless'
import { spawnServer } from '@seatkeeper/testkit'
import { describe, expect } from 'vitest'
import { RawSocket } from '../../apps/server/test/raw-socket.ts'
import { lacksCluster, otherThan, sharedCluster } from './cluster.ts'
import { eventually, finish, password, privateMatch, startMatch, test, waitingRoom } from './scenario.ts'

const reason = 'A test'
const newcomer = (cluster) => register(cluster.url, { name: randomUUID().slice(0, 12), password })
const notices = (player, type) => player.eventsOf('notice').filter(({ notice }) => notice.type === type)

describe.skipIf(lacksCluster)('on a cluster', () => {
  const shared = sharedCluster({
    settings: { limits: { wrongPasswordsPerName: 3 }, console: { statisticsEvery: '1s' } },
  })
  const staffAt = (node) => new StaffClient(node.url, shared.admin.cookie)

  test('new tables spread over the nodes, and every node lists them all', async ({ join }) => {
    const { cluster } = shared
    const players = await Promise.all(Array.from({ length: 30 }, () => join(cluster)))
    const tables = await Promise.all(players.map((player) => player.sit({ type: 'create_table', withBots: false })))
    const owners = await Promise.all(tables.map((table) => cluster.ownerOf(table)))
    expect(new Set(owners).size).toBe(3)
    for (const node of cluster.nodes) {
      expect((await staffAt(node).call(roomsApi.list, {})).total).toBe(30)
      const { rows } = await staffAt(node).call(nodesApi.list, {})
      expect(rows.map(({ tables }) => tables)).toEqual(cluster.nodes.map((n) => owners.filter((o) => o === n).length))
    }
    for (const player of players) player.client.act({ type: 'stand_up' })
    await eventually(async () => (await shared.admin.call(roomsApi.list, {})).total === 0)
  })

  test('a setting that is changed at one node holds at the others, with no restart', async () => {
    const [first, ...others] = shared.cluster.nodes
    await staffAt(first).call(settingsApi.change, { changes: { 'club.name': 'The Owls' }, reason })
    for (const { url } of others)
      await eventually(async () => (await (await fetch(`${url}/api/site`)).json()).club.name === 'The Owls')
  })

  test('an invite code, the console and its notices work through a node that does not own the table', async ({
    join,
  }) => {
    const { cluster } = shared
    const ann = await join(cluster)
    await waitingRoom(ann)
    const id = ann.view.board.id
    const [second, third] = otherThan(cluster, await cluster.ownerOf(id))
    const guest = await enterAsGuest(cluster.url)
    const line = await RawSocket.open(second.url, guest)
    expect(await line.request({ type: 'join_table', code: ann.view.board.code })).toEqual({ table: id })
    const bob = await join(cluster, guest)
    await bob.until(({ place }) => place.kind === 'seat')
    await startMatch([ann, bob])

    const staff = staffAt(third)
    expect(await staff.call(roomsApi.read, { id })).toMatchObject({ kind: 'live', view: { board: { id } } })
    await staff.call(overviewApi.announce, { text: 'Tea at four', reason })
    await eventually(() => notices(ann, 'announcement').length === 1)
    expect(await line.notice('announcement')).toMatchObject({ text: 'Tea at four' })
    await staff.call(roomsApi.kick, { id, account: bob.account, reason })
    await bob.until(({ place }) => place.kind === 'out')
    await finish([ann])
  })

  test('chat and the charts work through every node', async () => {
    const { cluster, admin } = shared
    const lines = await Promise.all(cluster.nodes.map(async ({ url }) => RawSocket.open(url, await enterAsGuest(url))))
    const [host, ...guests] = lines
    const { table } = await host.request({ type: 'create_table', withBots: false })
    const [{ code }] = await cluster.database.query('SELECT code FROM "GameTable" WHERE id = $1', [table])
    for (const guest of guests) expect(await guest.request({ type: 'join_table', code })).toEqual({ table })

    for (const [index, speaker] of lines.entries()) {
      const text = `From node ${index + 1}`
      expect(await speaker.request({ type: 'chat', table, text })).toEqual({})
      for (const listener of lines) expect((await listener.notice('chat')).line).toMatchObject({ text })
    }
    async function levelsAt(node) {
      for (const line of lines) line.send({ type: 'beat', sentAt: 0, hidden: false })
      return (await staffAt(node).call(overviewApi.read, {})).now
    }
    for (const node of cluster.nodes) {
      await expect.poll(() => levelsAt(node), { timeout: 30_000 }).toMatchObject({ online: 3, casualTables: 1 })
    }
    await admin.call(roomsApi.void, { id: table, reason })
  })

  test('one account that asks two nodes at once gets one seat', async () => {
    const { cluster } = shared
    for (let round = 0; round < 10; round++) {
      const login = await enterAsGuest(cluster.url)
      const lines = await Promise.all(cluster.nodes.map((node) => RawSocket.open(node.url, login)))
      const replies = await Promise.all(lines.map((line) => line.request({ type: 'create_table', withBots: false })))
      const seats = await cluster.database.query('SELECT "tableId" FROM "LiveSeat" WHERE "accountId" = $1', [
        login.me.id,
      ])
      expect(replies.filter(({ table }) => table)).toEqual(seats.map(({ tableId }) => ({ table: tableId })))
      expect(seats).toHaveLength(1)
    }
  })

  test('three nodes that match one queue give each player one seat', async () => {
    const { cluster } = shared
    const logins = await Promise.all(Array.from({ length: 12 }, () => newcomer(cluster)))
    const lines = await Promise.all(logins.map((login, index) => RawSocket.open(cluster.nodes[index % 3].url, login)))
    await Promise.all(lines.map((line) => line.request({ type: 'join_queue', mode: 'ranked' })))
    const called = await Promise.all(lines.map(async (line) => (await line.notice('seated')).table))
    const tables = await cluster.database.query(`SELECT id FROM "GameTable" WHERE mode = 'ranked'`)
    expect(tables.map(({ id }) => called.filter((table) => table === id).length)).toEqual([4, 4, 4])
    for (const { id } of tables) await shared.admin.call(roomsApi.void, { id, reason })
  })

  test('wrong passwords are counted across nodes', async () => {
    const { cluster } = shared
    const { name } = (await newcomer(cluster)).me
    const logIn = async ({ url }, typed) => {
      const body = JSON.stringify({ name, password: typed })
      return (
        await fetch(`${url}/api/login`, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
      ).status
    }
    for (const node of cluster.nodes) expect(await logIn(node, 'a wrong password')).not.toBe(429)
    expect(await logIn(cluster.nodes[0], password)).toBe(429)
  })

  test("the nodes' own routes are closed to the public, and to a caller without the secret", async () => {
    const { cluster } = shared
    expect((await fetch(`${cluster.url}/internal/list`, { method: 'POST' })).status).toBe(404)
    expect((await fetch(`${cluster.nodes[0].url}/internal/list`, { method: 'POST' })).status).toBe(401)
  })

  test('a second process under the name of a running node is refused', async () => {
    const { ready } = spawnServer({ ...shared.cluster.nodes[0].env, PORT: '0' })
    await expect(ready).rejects.toThrow('Another server runs on this database as node node1')
  })

  test('a notice goes only to the node that has the player, and a change reaches subscribers on every node', async () => {
    const { cluster } = shared
    const [here, elsewhere] = cluster.nodes
    const login = await enterAsGuest(cluster.url)
    const line = await RawSocket.open(here.url, login)
    const channels = () => cluster.askRedis('pubsub', 'channels', `*${login.me.id}`)
    const channel = await eventually(async () => (await channels())[0])
    expect(await cluster.askRedis('pubsub', 'numsub', channel)).toEqual([channel, '1'])

    await staffAt(elsewhere).call(sanctionsApi.impose, { id: login.me.id, kind: 'mute', duration: null, reason })
    await line.notice('account_changed')
    await line.request({ type: 'subscribe', topic: 'tournaments' })
    await staffAt(elsewhere).call(tournamentsApi.create, { name: 'Far Cup', reason })
    await line.notice('changed')
    line.socket.close()
    await eventually(async () => !(await channels())[0])
  })

  test('play and suspensions go on when Redis is flushed, and when it is killed', async ({ join }) => {
    const { cluster } = shared
    const [ann, bob] = await privateMatch(join, cluster)
    const table = ann.view.board.id
    const secondsKept = async () => {
      const [key] = await cluster.askRedis('keys', `*checkpoint:${table}`)
      return key ? Number(await cluster.askRedis('ttl', key)) : 0
    }
    await expect.poll(secondsKept).toBeGreaterThan(240)
    expect(await secondsKept()).toBeLessThanOrEqual(300)
    ann.client.act({ type: 'pause' })
    await bob.until(() => bob.view.board.clock.pause)
    bob.network.reset()
    await expect.poll(secondsKept).toBeGreaterThan(540)
    ann.client.act({ type: 'resume' })

    await cluster.askRedis('flushall')
    await ann.until(() => ann.owesMove && ann.isSettled)
    ann.move()
    await ann.until(() => ann.isSettled)
    await cluster.redis.kill()

    const owner = await cluster.ownerOf(table)
    const [second, third] = otherThan(cluster, owner)
    const outcast = await enterAsGuest(cluster.url)
    const line = await RawSocket.open(second.url, outcast)
    await staffAt(third).call(sanctionsApi.impose, { id: outcast.me.id, kind: 'suspension', duration: null, reason })
    expect(await line.next('bye')).toMatchObject({ code: 'suspended' })

    await owner.kill()
    await cluster.untilEmpty(owner)
    await finish([ann, bob])

    await cluster.redis.start()
    await owner.start()
    const listener = await RawSocket.open(second.url, await enterAsGuest(cluster.url))
    await eventually(async () => {
      await staffAt(third).call(overviewApi.announce, { text: 'Redis is back', reason })
      return listener.received.some(({ notice }) => notice?.type === 'announcement')
    })
  })
})
