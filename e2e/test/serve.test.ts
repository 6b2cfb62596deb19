import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { JournalStore, openDatabase, TableRows } from '@seatkeeper/store'
import {
  bothViews,
  createTestDatabase,
  GameServer,
  HeadlessPlayer,
  postgresUrl,
  repositoryRoot,
} from '@seatkeeper/testkit'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { serverBundle } from '../../scripts/targets.ts'
import { DiskImage, missingForDiskImages } from '../hosts/disk-image.ts'
import { game } from '../kit/game.ts'

// Each test starts servers several times. This only bounds a hang.
vi.setConfig({ testTimeout: 300_000 })
afterAll(() => vi.resetConfig())

const outdir = path(repositoryRoot, 'node_modules/.cache/seatkeeper/kit-server')
const command = `"${process.execPath}" ${process.env.SERVER_NODE_FLAGS ?? ''} "${path(outdir, 'server.js')}"`
const eventually = (check) => expect.poll(check, { timeout: 90_000, interval: 100 })

// Nobody but the test moves, however slow the machine is.
const policy = {
  standIn: { think: 0, after: 600_000 },
  modes: { casual: { decision: 600_000, disconnection: 600_000, total: 600_000 } },
  table: { waitingSeat: 600_000 },
  reconnect: { seatedEvery: 300 },
}

beforeAll(() =>
  build({ ...serverBundle, entryPoints: ['e2e/kit/server.ts', 'packages/store/src/embedded.worker.ts'], outdir }),
)

async function launch(options = {}, env = {}, onEnd = onTestFinished) {
  env.OPTIONS = JSON.stringify({ policy, ...options })
  const server = await GameServer.launch({ command, env })
  onEnd(() => server.kill().then(() => server.close()))
  return server
}

const post = (url, headers = {}, body) => fetch(url, { method: 'POST', headers, body })

/** A guest or, with a name, one of the app's own users. `received` is every message that it was sent. */
async function arrive(server, user) {
  const url = `${server.url}${user ? '/play' : ''}/seatkeeper`
  const session = await post(`${url}/session`, user ? { cookie: `user=${user}` } : {})
  const cookie = user ? `user=${user}` : session.headers.getSetCookie()[0].split(';')[0]
  const { id: account } = await session.json()
  const player = new HeadlessPlayer({
    account,
    game,
    dial: socketIoDial({ url, cookie }),
    choose: ({ legal }) => legal[0],
  })
  const received = []
  player.tap.down = (message) => received.push(message) && message
  onTestFinished(() => player.close())
  await player.until(() => player.isSettled)
  return Object.assign(player, { url, cookie, received })
}

async function startMatch([host, ...guests], choices = {}) {
  await host.sit({ type: 'create_table', seats: guests.length + 1, ...choices })
  for (const guest of guests) {
    await guest.sit({ type: 'join_table', code: host.view.board.code })
    guest.client.act({ type: 'ready', ready: true })
    await guest.until(() => guest.isSettled)
  }
  host.client.act({ type: 'start' })
  for (const player of [host, ...guests]) await player.until(() => player.view.game)
}

async function finish(players) {
  for (const player of players) player.playOn()
  for (const player of players) await player.until(({ place }) => place.kind === 'result', 90_000)
}

/** A round is played and one more bid made; the server dies; and then everyone has exactly what they had seen. */
async function expectMatchToOutlive(server, players, die) {
  await startMatch(players)
  for (const player of [...players, players[0]]) {
    await player.until(() => player.owesMove && player.isSettled)
    player.move()
    await player.until(() => player.isSettled)
  }
  for (const player of players) await player.until(() => player.view.board.seq >= players[0].view.board.seq)
  const seen = players.map(({ view }) => view.game)
  await die()
  for (const player of players) await player.until(({ outage }) => outage)
  await server.start()
  for (const player of players) await player.until(() => player.isSettled, 90_000)
  expect(await Promise.all(players.map(async (player) => (await bothViews(player)).server.game))).toEqual(seen)
  await finish(players)
}

const guests = (server, count) => Promise.all(Array.from({ length: count }, () => arrive(server)))

describe('serve(), on the embedded database', () => {
  const cleanUps = []
  let server
  let pages
  beforeAll(async () => {
    pages = await mkdtemp(path(tmpdir(), 'seatkeeper-pages-'))
    await writeFile(path(pages, 'index.html'), 'The page')
    server = await launch({ static: pages }, {}, (cleanUp) => cleanUps.push(cleanUp))
  })
  afterAll(() => Promise.all([...cleanUps.map((cleanUp) => cleanUp()), rm(pages, { recursive: true })]))

  test('six guests keep their match through kill -9', async () => {
    await expectMatchToOutlive(server, await guests(server, 6), () => server.kill())
  })

  test('a clean stop tells the players so, and loses nothing', async () => {
    const players = await guests(server, 2)
    await expectMatchToOutlive(server, players, () => server.stop())
    expect(players[0].received).toContainEqual({ type: 'bye', code: 'server_close' })
  })

  test('bots fill a table, and its player has no second seat meanwhile', async () => {
    const [ada, ben] = await guests(server, 2)
    await ben.sit({ type: 'create_table' })
    await ada.sit({ type: 'create_table', seats: 5, withBots: true, name: '<b>Ada</b>', options: { rounds: 2 } })
    expect(ada.view.board.seats.map(({ name }) => name)).toEqual([
      '<b>Ada</b>',
      undefined,
      undefined,
      undefined,
      undefined,
    ])
    for (const request of [{ type: 'create_table' }, { type: 'join_table', code: ben.view.board.code }]) {
      expect(await ada.client.request(request)).toEqual({ refused: 'already_seated' })
    }
    await finish([ada])
    expect(ada.view.board.phase.ending.standings).toHaveLength(5)
  })

  test('a closed tab’s beacon is heard, and the match that then waits gives way to a friend’s table', async () => {
    const [ada, ben] = await guests(server, 2)
    const table = await ada.sit({ type: 'create_table', withBots: true })
    const beacon = JSON.stringify({ table, page: ada.page.id })
    const { status } = await post(
      `${ada.url}/closing`,
      { cookie: ada.cookie, 'content-type': 'application/json' },
      beacon,
    )
    expect(status).toBe(204)
    await ada.until(() => ada.isSettled && ada.view.board.alone.hasWaited)
    const events = ada.eventsOf('step').flatMap(({ step }) => step.events)
    expect(events).toContainEqual(expect.objectContaining({ type: 'dropped', reason: 'page_closed' }))

    expect(await ada.client.request({ type: 'join_table', code: 'wrong' })).toEqual({ refused: 'no_such_table' })
    expect(ada.view.board.phase.kind).toBe('playing')
    const friends = await ben.sit({ type: 'create_table' })
    expect(await ada.sit({ type: 'join_table', code: ben.view.board.code })).toBe(friends)
  })

  test('a request whose reply is lost opens one table', async () => {
    const ada = await arrive(server)
    const lost = ada.tap.loseNext(({ type }) => type === 'reply')
    const replied = ada.client.request({ type: 'create_table' })
    const { reply } = await lost
    await server.kill()
    await server.start()
    expect(await replied).toEqual(reply)
  })

  test('a stranger is sent neither the invite code nor a card, and cannot pass for a player', async () => {
    const [ada, ben, eve] = await guests(server, 3)
    await startMatch([ada, ben], { seats: 3 })
    const { id: table, code } = ada.view.board
    expect(await eve.client.request({ type: 'take_seat_back', table })).toEqual({ refused: 'no_such_table' })
    expect(await eve.client.request({ type: 'join_table', code: table })).toEqual({ refused: 'no_such_table' })
    eve.tap.socket.send({ type: 'restore', ask: 999, table, claim: 'confirm', hidden: false })
    await eventually(() => eve.received.find(({ ask }) => ask === 999)?.place).toEqual({ kind: 'lobby' })
    expect(JSON.stringify(eve.received) + server.output).not.toContain(code)
    expect(JSON.stringify(ben.received)).not.toContain(JSON.stringify(ada.view.game.view.hand))
    expect(JSON.stringify(ben.received)).not.toContain(ada.cookie.split('=')[1])

    const forged = await post(`${ada.url}/session`, { cookie: `seatkeeper_guest=${ada.account}` })
    expect((await forged.json()).id).not.toBe(ada.account)
    expect((await post(`${ada.url}/session`, { origin: 'http://elsewhere.invalid' })).status).toBe(403)
  })

  test.for([
    [{ game: 'chess' }, { refused: 'not_found', detail: 'no_such_game' }],
    [{ seats: 7 }, { refused: 'malformed', detail: 'seats' }],
    [{ options: { rounds: 0 } }, { refused: 'malformed', detail: 'options' }],
    [{ name: 'a\u0000b' }, { refused: 'malformed', detail: 'name' }],
  ])('a table with %o is refused', async ([choices, refusal]) => {
    expect(await (await arrive(server)).client.request({ type: 'create_table', ...choices })).toEqual(refusal)
  })

  test('the page is served at its own routes too, and no other file is', async () => {
    const read = (address) => fetch(server.url + address).then((answer) => (answer.ok ? answer.text() : answer.status))
    expect(await Promise.all(['/', '/rules', '/missing.js'].map(read))).toEqual(['The page', 'The page', 404])
  })

  test('a second server, a wrong setting or a folder that would show the key is refused in a sentence', async () => {
    await mkdir(path(pages, 'data'))
    await expect(launch({}, { DATA_DIR: server.env.DATA_DIR })).rejects.toThrow('is locked by another server')
    await expect(launch({ policy: { heartbeat: { timeout: 6000 } } })).rejects.toThrow(
      'policy.heartbeat.timeout: must be at least twice',
    )
    await expect(launch({ databaseURL: 'postgres://db' })).rejects.toThrow('Unrecognized key: "databaseURL"')
    await expect(launch({ static: pages, dataDir: path(pages, 'data') })).rejects.toThrow('holds the data folder')
  })
})

test.skipIf(missingForDiskImages().length > 0)(
  'serve() keeps a match through a power cut, on a disk image',
  async () => {
    const disk = new DiskImage()
    onTestFinished(() => disk.remove())
    const server = await launch({}, { DATA_DIR: path(disk.path, 'data') })
    await expectMatchToOutlive(server, await guests(server, 3), async () => {
      disk.cutPower()
      await server.kill()
      disk.restorePower()
    })
  },
)

async function newDatabase() {
  const database = await createTestDatabase()
  onTestFinished(() => database.drop())
  return database
}

describe.each(['the embedded database', ...(postgresUrl ? ['PostgreSQL'] : [])])('the plugin, on %s', (engine) => {
  test('knows the app’s users, and each hook takes effect once through a crash and its own failures', async () => {
    const env = { OWN_APP: 'yes', HOOK: 'hang', DATABASE_URL: engine === 'PostgreSQL' ? (await newDatabase()).url : '' }
    const server = await launch({}, env)
    const heard = async () => (await fetch(`${server.url}/heard`)).json()
    const restart = async (hook) => {
      await server.kill()
      env.HOOK = hook
      await server.start()
    }
    const session = (headers) => post(`${server.url}/play/seatkeeper/session`, headers)
    expect((await session({})).status).toBe(401)
    expect(await (await session({ cookie: 'user=ada' })).json()).toEqual({ id: 'ada', name: 'ADA' })

    const [ada, ben] = [await arrive(server, 'ada'), await arrive(server, 'ben')]
    await startMatch([ada, ben], { seats: 3, name: 'Somebody else' })
    expect(ada.view.board.seats[0].name).toBe('ADA')
    const table = ada.view.board.id
    ben.client.act({ type: 'leave_match' })
    await eventually(() => server.output).toContain('Hook called')
    // The hook hangs, and the table goes on.
    await finish([ada])
    expect(await heard()).toEqual([])

    await restart('fail twice')
    await eventually(heard).toHaveLength(2)
    const [abandon, result] = await heard()
    expect(abandon).toMatchObject({ table, game: 'my-game', player: 'ben', seat: 1, cause: 'left' })
    expect(result.seats).toMatchObject([
      { player: 'ada', left: false },
      { player: 'ben', left: true, place: 3 },
      { player: null, left: false },
    ])
    expect(server.output.match(/a hook failed/g)).toHaveLength(1)

    // Hooks are called in order, so by the next one any repeat would have come.
    await restart('')
    const cy = await arrive(server, 'cy')
    await cy.sit({ type: 'create_table', withBots: true })
    await finish([cy])
    await eventually(async () => (await heard()).at(-1).seats?.[0].player).toBe('cy')
    expect(await heard()).toHaveLength(3)
    expect(server.output.match(new RegExp(`called for ${result.id}`, 'g'))).toHaveLength(1)
  })
})

describe.skipIf(!postgresUrl)('serve(), on PostgreSQL', () => {
  test('keeps clear of the user’s own tables, refuses a second server, and survives kill -9', async () => {
    const database = await newDatabase()
    const own = ['GameTable', 'KeyCheck', 'Step', '_prisma_migrations']
    for (const name of own) await database.query(`CREATE TABLE "${name}" AS SELECT 'mine' AS owner`)
    const env = () => ({ DATABASE_URL: `${database.url}?schema=public`, SECRET: 'shared' })
    const server = await launch({}, env())
    await expect(launch({}, env())).rejects.toThrow('Another server uses the schema seatkeeper')
    await expectMatchToOutlive(server, await guests(server, 2), () => server.kill())

    const tables = await database.query(`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`)
    expect(new Set(tables.map(({ tablename }) => tablename))).toEqual(new Set(own))
    for (const name of own) expect(await database.query(`SELECT * FROM "${name}"`)).toEqual([{ owner: 'mine' }])
  })

  test('a server that was frozen while another took over stops, and the match goes on with the other', async () => {
    const env = { DATABASE_URL: (await newDatabase()).url, SECRET: 'shared' }
    const first = await launch({}, env)
    const ada = await arrive(first)
    await ada.sit({ type: 'create_table', withBots: true })
    first.freeze()
    const second = await launch({}, env)
    first.thaw()
    await eventually(() => first.output).toContain('Another server has taken over')
    await ada.until(({ outage }) => outage)

    const again = ada.reload({ dial: socketIoDial({ url: `${second.url}/seatkeeper`, cookie: ada.cookie }) })
    onTestFinished(() => again.close())
    await again.until(({ place }) => place.kind === 'seat')
    expect(again.view.game.view.hand).toEqual(ada.view.game.view.hand)
    await finish([again])
  })

  test('limits tables, lets a match that waits give way, and deletes ended ones in time', async () => {
    const database = await newDatabase()
    const server = await launch(
      { limits: { tables: 1, newTablesPerAddress: 3 }, keepEndedFor: 0 },
      { DATABASE_URL: database.url },
    )
    const [ada, ben, cy] = await guests(server, 3)
    const waiting = await ada.sit({ type: 'create_table', withBots: true })
    expect(await ben.client.request({ type: 'create_table' })).toEqual({ refused: 'server_full' })
    ada.close()
    await post(
      `${ada.url}/closing`,
      { cookie: ada.cookie, 'content-type': 'application/json' },
      JSON.stringify({ table: waiting, page: ada.page.id }),
    )
    const table = await ben.sit({ type: 'create_table' })
    expect(await cy.client.request({ type: 'create_table' })).toEqual({ refused: 'rate_limited' })

    const rows = (sql) => eventually(() => database.query(sql))
    await rows('SELECT id FROM seatkeeper."GameTable" WHERE "endedAt" IS NULL').toEqual([{ id: table }])
    await rows('SELECT id FROM seatkeeper."PendingEffect"').toEqual([])
    await server.stop()
    await server.start()
    await rows('SELECT id FROM seatkeeper."GameTable"').toEqual([{ id: table }])
    await rows('SELECT DISTINCT "tableId" FROM seatkeeper."Step"').toEqual([{ tableId: table }])
  })

  test('packs an ended match, whose result is still shown and whose id stays used, until it is deleted', async () => {
    const database = await newDatabase()
    const env = { DATABASE_URL: database.url, SECRET: 'the same for both' }
    const server = await launch({}, { ...env })
    const [ada] = await guests(server, 1)
    const table = await ada.sit({ type: 'create_table', withBots: true, options: { rounds: 1 } })
    await finish([ada])
    const rows = (name) => eventually(() => database.query(`SELECT DISTINCT "tableId" FROM seatkeeper."${name}"`))
    await rows('PackedJournal').toEqual([{ tableId: table }])
    await rows('Step').toEqual([])
    await server.stop()

    const store = await openDatabase({ ...env, DATA_DIR: '' }, { schema: 'seatkeeper', timeout: 60_000, log: console })
    const [tables, journal] = [new TableRows(store.pool), new JournalStore(store, () => {})]
    expect((await journal.load(table)).checkpoint.board.phase).toEqual(ada.view.board.phase)
    expect([await tables.isEmpty(table), await tables.create(table, game)]).toEqual([false, undefined])
    await tables.expire(0)
    await store.close()
    await rows('PackedJournal').toEqual([])
  })

  test('a hook that hangs is given up, so that other tables’ hooks are called', async () => {
    const server = await launch({}, { OWN_APP: 'yes', HOOK: 'hang', DATABASE_URL: (await newDatabase()).url })
    for (const player of [await arrive(server, 'ada'), await arrive(server, 'ben')]) {
      const table = await player.sit({ type: 'create_table', withBots: true, options: { rounds: 1 } })
      await finish([player])
      await eventually(() => server.output).toContain(`Hook called for ${table}`)
    }
    expect(server.output).toContain('It took over 10000 ms')
    expect(await (await fetch(`${server.url}/heard`)).json()).toEqual([])
  })

  test('a player who stays away after a crash is not reported as having abandoned', async () => {
    const env = { OWN_APP: 'yes', DATABASE_URL: (await newDatabase()).url }
    const server = await launch(
      {
        policy: {
          ...policy,
          faults: { standInWait: 0 },
          modes: { casual: { decision: 600_000, disconnection: 15_000 } },
        },
      },
      env,
    )
    const [ada, ben] = [await arrive(server, 'ada'), await arrive(server, 'ben')]
    await startMatch([ada, ben])
    await server.kill()
    ben.close()
    await server.start()
    await finish([ada])
    await eventually(async () => (await fetch(`${server.url}/heard`)).json()).toMatchObject([
      { seats: [{ left: false }, { left: true }] },
    ])
  })
})
