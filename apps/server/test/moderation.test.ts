import {
  abandonsApi,
  appealsApi,
  auditApi,
  inboxApi,
  overviewApi,
  penaltiesApi,
  playersApi,
  roomsApi,
  sanctionsApi,
  sessionApi,
} from '@seatkeeper/api/admin'
import { standing } from '@seatkeeper/api/discipline'
import { describe, expect, onTestFinished, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'
import { hire, leaver, newAdmin, rankedTable, reason } from './staff.ts'
import { password } from './visitor.ts'

// A bare line sends no heartbeat.
const app = await sharedApp({
  settings: { heartbeat: { timeout: '10m' }, console: { statisticsEvery: '1s' } },
  env: { LOG_LEVEL: 'fatal' },
})
const admin = await newAdmin(app)
const [ada, ben] = [await hire(app, admin, 'moderator'), await hire(app, admin, 'moderator')]
const auditOf = async (player) => (await ada.call(auditApi.list, { player: player.account })).rows
const queue = (player) => player.request({ type: 'join_queue', mode: 'ranked' })

describe('pardons', () => {
  test('two at once refund once, and are recorded once', async () => {
    const { id, player, rating } = await leaver(app)
    expect(await rating()).toBe(1450)
    const answers = await Promise.all([ada, ben].map((staff) => staff.attempt(penaltiesApi.pardon, { id, reason })))
    expect(answers).toContainEqual({ refund: 50 })
    expect(answers).toContainEqual({ refused: 'conflict', detail: 'already_pardoned' })
    expect(await rating()).toBe(1500)
    expect(await auditOf(player)).toMatchObject([{ action: 'pardon', reason, detail: { refund: 50 } }])
    await player.notice('account_changed')
  })

  test('one that cannot be recorded does not happen', async () => {
    const { id, rating } = await leaver(app)
    await app.db.$executeRaw`ALTER TABLE "AuditEntry" ADD CONSTRAINT broken CHECK (false) NOT VALID`
    onTestFinished(async () => {
      await app.db.$executeRaw`ALTER TABLE "AuditEntry" DROP CONSTRAINT broken`
    })
    expect(await ada.attempt(penaltiesApi.pardon, { id, reason })).toEqual({ refused: 'server_error' })
    expect(await rating()).toBe(1450)
    expect(await ada.call(abandonsApi.read, { id })).toMatchObject({ kind: 'counted', pardon: null })
  })

  test('a range pardons what its preview showed, and is refused if that has changed', async () => {
    const before = await leaver(app)
    const range = { from: new Date().toISOString(), to: new Date(Date.now() + 3_600_000).toISOString() }
    const inside = [await leaver(app), await leaver(app)]
    expect(await ada.call(penaltiesApi.previewRange, range)).toEqual({ penalties: 2, players: 2, refund: 100, bans: 2 })
    const pardon = (expected) => ada.attempt(penaltiesApi.pardonRange, { ...range, expected, reason })
    expect(await pardon(1)).toMatchObject({ detail: 'range_changed' })
    expect(await pardon(2)).toEqual({ penalties: 2, refund: 100 })
    expect(await Promise.all([before, ...inside].map(({ rating }) => rating()))).toEqual([1450, 1500, 1500])
  })

  test('an upheld appeal leaves the inbox, and its reply reaches the player', async () => {
    const { id, player, rating } = await leaver(app)
    await player.visitor.post(`/api/penalties/${id}/appeal`, { text: 'It was my Wi-Fi' })
    expect(await ada.call(inboxApi.counts, {})).toMatchObject({ appeals: 1 })
    await ada.call(appealsApi.claim, { id, mine: true, reason })
    const { staff } = await ada.call(sessionApi.read, {})
    expect((await ben.call(appealsApi.list, { state: 'open' })).rows).toMatchObject([{ id, handlerName: staff.name }])

    const decision = { id, outcome: 'upheld', reply: 'You chose to leave.', reason }
    await ada.call(appealsApi.decide, decision)
    expect(await ben.attempt(appealsApi.decide, { ...decision, outcome: 'pardoned' })).toMatchObject({
      detail: 'already_decided',
    })
    expect(await ada.call(inboxApi.counts, {})).toMatchObject({ appeals: 0 })
    const { abandons } = await player.visitor.read('/api/me/standing', standing)
    expect(abandons[0].penalty.appeal).toMatchObject({ outcome: 'upheld', reply: decision.reply })
    expect(await rating()).toBe(1450)
  })
})

describe('the audit log', () => {
  test('cannot be edited, even through the database', async () => {
    await expect(app.db.auditEntry.updateMany({ data: { reason: 'Another' } })).rejects.toThrow('cannot be changed')
    await expect(app.db.auditEntry.deleteMany()).rejects.toThrow('cannot be changed')
  })

  test('refuses a search that thousands of players match', async () => {
    const data = Array.from({ length: 2001 }, (_, index) => ({
      id: crypto.randomUUID(),
      name: `Throng ${index}`,
    }))
    await app.db.account.createMany({ data })
    for (const endpoint of [auditApi.list, auditApi.export]) {
      expect(await ada.attempt(endpoint, { player: 'throng' })).toMatchObject({ detail: 'search_too_wide' })
    }
    expect(await ada.call(auditApi.list, { player: 'throng 1' })).toEqual({ rows: [], total: 0 })
  })

  test('takes no blank reason, and filters by moderator and player', async () => {
    const player = await arrive(app)
    const warning = { id: player.account, kind: 'warning', duration: null }
    expect(await ada.attempt(sanctionsApi.impose, { ...warning, reason: ' \n' })).toMatchObject({
      detail: 'reason_required',
    })
    await ada.call(sanctionsApi.impose, { ...warning, reason: 'First' })
    await ben.call(sanctionsApi.impose, { ...warning, reason: 'Second' })
    expect(await auditOf(player)).toMatchObject([{ reason: 'Second' }, { reason: 'First' }])
    const { staff } = await ada.call(sessionApi.read, {})
    const { rows } = await ben.call(auditApi.list, { player: player.account, staff: staff.id })
    expect(rows).toMatchObject([{ reason: 'First', staffName: staff.name }])
  })
})

describe('sanctions', () => {
  async function impose(player, kind) {
    await ada.call(sanctionsApi.impose, { id: player.account, kind, duration: 60_000, reason })
    const [{ id }] = (await ada.call(sanctionsApi.list, { player: player.account })).rows
    return () => ada.call(sanctionsApi.lift, { id, reason })
  }

  test('a ban takes a player out of the queue at once, until it is lifted', async () => {
    const player = await arrive(app, 'registered')
    await queue(player)
    const lift = await impose(player, 'ban')
    await player.notice('account_changed')
    await player.notice('queue_closed')
    expect(await queue(player)).toMatchObject({ refused: 'banned' })
    await lift()
    expect(await queue(player)).toEqual({})
    await player.request({ type: 'leave_queue' })
  })

  test('a suspension unseats and disconnects a player with no abandon, until it is lifted', async () => {
    const { table, players } = await rankedTable(app)
    const [player] = players
    const lift = await impose(player, 'suspension')
    await eventually(() => player.socket.disconnected)
    await expect(RawSocket.open(app.url, player.visitor)).rejects.toThrow('suspended')
    await eventually(() => app.db.participant.findFirst({ where: { tableId: table, status: 'kicked' } }))
    expect((await ada.call(abandonsApi.list, { player: player.account })).total).toBe(0)
    await lift()
    await RawSocket.open(app.url, player.visitor)
  })
})

describe('a live room', () => {
  test('shows no card of any hand, even to an admin', async () => {
    const { table, players } = await rankedTable(app)
    const cardsIn = (answer) => JSON.stringify(answer).match(/"[2-9TJQKA][CDHS]"/g) ?? []
    const passer = players[0]
    const { view } = (await passer.restore()).catchUp
    expect(new Set(cardsIn(view)).size).toBe(13)
    const move = { pass: view.game.hand.slice(0, 3) }
    passer.command(table, view.board.decisions[view.you].seq, { type: 'move', move })

    const room = await eventually(async () => {
      const read = await admin.call(roomsApi.read, { id: table })
      return !read.view.board.decisions[view.you] && read
    })
    expect(room.steps.length).toBeGreaterThan(0)
    expect(cardsIn(room)).toEqual([])
  })

  test('is paused, resumed and voided, which pardons its penalties', async () => {
    const { table: id, rating } = await leaver(app)
    const stateOf = async () => (await ada.call(roomsApi.list, { player: id })).rows[0].state
    await ada.call(roomsApi.pause, { id, reason })
    expect(await stateOf()).toBe('paused')
    await ada.call(roomsApi.resume, { id, reason })
    expect(await stateOf()).toBe('playing')
    await ada.call(roomsApi.void, { id, reason: 'Collusion' })
    await expect.poll(rating, { timeout: 20_000 }).toBe(1500)
    expect((await ada.call(roomsApi.ended, {})).rows).toContainEqual(
      expect.objectContaining({ id, voidReason: 'Collusion' }),
    )
  })

  test('hears its own messages, and everyone hears an announcement', async () => {
    const { table, players } = await rankedTable(app)
    const outsider = await arrive(app)
    await ada.call(roomsApi.message, { id: table, text: 'To the table', reason })
    await ada.call(overviewApi.announce, { text: 'To all', reason })
    for (const player of players) expect(await player.notice('announcement')).toMatchObject({ text: 'To the table' })
    for (const player of [outsider, ...players])
      expect(await player.notice('announcement')).toMatchObject({ text: 'To all' })
  })
})

describe('players', () => {
  test('are found by id or part of a name, however it is typed, and a wildcard is only text', async () => {
    const { id } = await app.visitor().register('Zoë 100% 红心')
    for (const player of [id, ` ${id.toUpperCase()} `, 'ZOË', 'zoe\u0308', 'ｚｏë', '红心', '%']) {
      expect((await ada.call(playersApi.list, { player })).rows, player).toMatchObject([{ id }])
    }
    expect((await ada.call(playersApi.list, { player: '_' })).total).toBe(0)
  })

  test('who are offline can be renamed, noted and given a new password', async () => {
    const visitor = app.visitor()
    const { id } = await visitor.register()
    await ada.call(playersApi.rename, { id, name: 'Renamed', reason })
    await ada.call(playersApi.addNote, { id, text: 'Asked by mail' })
    const reset = await admin.call(playersApi.resetPassword, { id, reason })

    expect((await ada.call(playersApi.notes, { id })).rows).toMatchObject([{ text: 'Asked by mail' }])
    expect((await visitor.get('/api/me')).status).toBe(401)
    expect((await visitor.post('/api/login', { name: 'Renamed', password })).status).toBe(401)
    expect((await visitor.post('/api/login', { name: 'Renamed', ...reset })).status).toBe(200)
    expect(JSON.stringify(await auditOf({ account: id }))).not.toContain(reset.password)
  })
})

test('the overview keeps its history over a restart, and marks the restart', async () => {
  await leaver(app)
  await app.restart()
  const { points, faults } = await eventually(async () => {
    const overview = await ada.call(overviewApi.read, { range: '15m' })
    return overview.faults.some(({ cause }) => cause === 'restart') && overview
  })
  expect(points.reduce((sum, { abandons }) => sum + abandons, 0)).toBe(await app.db.abandon.count())
  expect(faults.filter(({ cause }) => cause === 'restart')).toHaveLength(1)
})
