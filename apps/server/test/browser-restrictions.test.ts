import { accountExport } from '@seatkeeper/api/accounts'
import { browserRestrictionsApi, evidenceApi, penaltiesApi, roomsApi, sanctionsApi } from '@seatkeeper/api/admin'
import { standing } from '@seatkeeper/api/discipline'
import { describe, expect, onTestFinished, test } from 'vitest'
import { expire } from '../src/features/retention/expire.ts'
import { engines, sharedApp, startApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings } from './matches.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

const hour = 3_600_000
const mutedBrowser = { refused: 'muted', detail: 'browser_muted' }
const bannedBrowser = { refused: 'banned', detail: 'browser_banned' }

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, settings: { ...patientSettings, trustProxy: 'loopback' } })
  const admin = await newAdmin(app)

  async function impose({ account }, kind, duration: number | null = hour) {
    await admin.call(sanctionsApi.impose, { id: account, kind, duration, reason })
    return app.db.sanction.findFirstOrThrow({ where: { accountId: account, kind } })
  }

  async function comeBack(visitor) {
    const { id: account } = await visitor.enterAsGuest()
    return Object.assign(await RawSocket.open(app.url, visitor), { account, visitor })
  }

  async function deleteAndComeBack({ visitor }) {
    expect((await visitor.post('/api/me/delete', { password })).status).toBe(204)
    return comeBack(visitor)
  }

  const bindingOf = async ({ visitor }) => (await visitor.read('/api/me/standing', standing)).browser

  async function queue(player, game = 'hearts') {
    const reply = await player.request({ type: 'join_queue', mode: 'casual', game })
    await player.request({ type: 'leave_queue' })
    return reply
  }

  test('a browser whose login was ended from another device, after hours of play, is still bound', async () => {
    const troll = await arrive(app, 'registered')
    const where = { accountId: troll.account }
    await app.db.sighting.updateMany({ where, data: { lastSeenAt: new Date(Date.now() - 3 * hour) } })
    await app.server.logins.end(where)
    await impose(troll, 'mute')
    expect(await bindingOf(await comeBack(troll.visitor))).toMatchObject([{ kind: 'mute' }])
  })

  test('a mute outlasts deleting the account, says only what and until when, and can still be lifted', async () => {
    const troll = await arrive(app)
    const mute = await impose(troll, 'mute')
    expect(await bindingOf(troll)).toEqual([])
    const again = await deleteAndComeBack(await deleteAndComeBack(troll))
    expect(await app.db.sanction.count({ where: { accountId: troll.account } })).toBe(0)

    const table = await again.sitBy({ type: 'create_table', withBots: false })
    expect(await again.request({ type: 'chat', table, text: 'Me again' })).toEqual(mutedBrowser)
    expect((await again.visitor.get('/api/me/standing')).body).toMatchObject({ sanctions: [] })
    expect((await again.visitor.get('/api/me/standing')).body.browser).toEqual([{ kind: 'mute', endsAt: +mute.endsAt }])
    const listed = await admin.call(browserRestrictionsApi.list, { id: again.account })
    expect(listed).toMatchObject({ total: 1, rows: [{ id: mute.id, player: null, kind: 'mute' }] })

    await admin.call(sanctionsApi.lift, { id: mute.id, reason })
    await again.notice('account_changed')
    expect(await again.request({ type: 'chat', table, text: 'Sorry' })).toEqual({})
    expect(await app.db.browserRestriction.count({ where: { sourceId: mute.id } })).toBe(0)
  })

  test('a ban binds whoever logs in there, and neither their other device nor the address', async () => {
    const [troll, sister] = await newcomers(app, 2)
    const { name } = await sister.visitor.enterAsGuest()
    const ban = await impose(troll, 'ban', null)
    await troll.visitor.logIn(name)
    const borrowed = await comeBack(troll.visitor)
    expect(await bindingOf(borrowed)).toEqual([{ kind: 'ban', endsAt: null }])
    for (const game of ['hearts', 'dou-dizhu']) expect(await queue(borrowed, game)).toEqual(bannedBrowser)

    await sister.visitor.post('/api/logout')
    await sister.visitor.logIn(name)
    expect(await queue(await comeBack(sister.visitor))).toEqual({})
    expect(await queue(await arrive(app))).toEqual({})

    await admin.call(browserRestrictionsApi.free, { id: ban.id, reason })
    expect(await queue(borrowed)).toEqual({})
    expect(await app.server.restrictions.refusalFor(troll.account, 'matchmaking')).toEqual({ refused: 'banned' })
  })

  test('a browser is bound if the account logs in there later, or had only just logged out', async () => {
    const [troll] = await newcomers(app, 1)
    const { name } = await troll.visitor.enterAsGuest()
    const [library, later] = [app.visitor(), app.visitor()]
    await library.logIn(name)
    await library.post('/api/logout')
    await app.db.sighting.updateMany({
      where: { accountId: troll.account },
      data: { lastSeenAt: new Date(Date.now() - 2 * hour) },
    })
    await troll.visitor.post('/api/logout')
    await impose(troll, 'ban')
    await later.logIn(name)
    await later.post('/api/logout')
    expect(await queue(await comeBack(troll.visitor))).toEqual(bannedBrowser)
    expect(await queue(await comeBack(later))).toEqual(bannedBrowser)
    expect(await queue(await comeBack(library))).toEqual({})
  })

  test.each(['one pardon', 'a range'])('an abandon’s ban outlasts the account, and ends with %s', async (way) => {
    const players = await newcomers(app, 4)
    const { id, at } = await leave(app, players[0], await deal(app, 'ranked', players))
    const again = await deleteAndComeBack(players[0])
    expect(await queue(again)).toEqual(bannedBrowser)
    const range = { from: new Date(at).toISOString(), to: new Date(at + 1).toISOString() }
    expect(await admin.call(penaltiesApi.previewRange, range)).toMatchObject({ penalties: 1, bans: 1, refund: 0 })
    if (way === 'a range') await admin.call(penaltiesApi.pardonRange, { ...range, expected: 1, reason })
    else await admin.call(penaltiesApi.pardon, { id, reason })
    expect(await queue(again)).toEqual({})
  })

  test('voiding a match frees the browser that its ban bound, even once the account is gone', async () => {
    const players = await newcomers(app, 4)
    const table = await deal(app, 'ranked', players)
    await leave(app, players[0], table)
    const again = await deleteAndComeBack(players[0])
    expect(await queue(again)).toEqual(bannedBrowser)
    await admin.call(roomsApi.void, { id: table, reason })
    await eventually(async () => (await bindingOf(again)).length === 0)
    expect(await queue(again)).toEqual({})
  })

  test('a suspension shuts the browser out until it ends, and then nothing is kept', async () => {
    const troll = await arrive(app)
    const { id, endsAt } = await impose(troll, 'suspension')
    await expect(deleteAndComeBack(troll)).rejects.toThrow('suspended')
    const where = { sourceId: id }
    await expire(app.db, app.server.settings.retention, +endsAt - 1)
    await app.db.browserRestriction.updateMany({ where, data: { endsAt: new Date(Date.now() - 1) } })
    expect(await app.db.browserRestriction.count({ where })).toBe(1)
    expect(await queue(await comeBack(troll.visitor))).toEqual({})
    await expire(app.db, app.server.settings.retention, Date.now())
    expect(await app.db.browserRestriction.count({ where })).toBe(0)
  })

  test('another’s suspension does not shut a player out of the match that they are in', async () => {
    const troll = await arrive(app)
    await troll.visitor.post('/api/logout')
    const sister = await comeBack(troll.visitor)
    const table = await deal(app, 'casual', [sister, await arrive(app)])
    await impose(troll, 'suspension')
    const back = await comeBack(sister.visitor)
    expect(await back.restore()).toMatchObject({ table })
    expect(await back.request({ type: 'chat', table, text: 'Hi' })).toMatchObject({ detail: 'browser_suspended' })
  })

  test.each(['/api/session', '/api/logout'])(
    'a login from before browsers were known is covered from %s',
    async (path) => {
      const troll = await arrive(app)
      await app.db.login.updateMany({ where: { accountId: troll.account }, data: { browserHash: null } })
      await app.db.sighting.deleteMany({ where: { accountId: troll.account } })
      await impose(troll, 'ban')
      await app.restart()
      const old = app.visitor()
      // With it comes the cookie of another club on the same host.
      const cookie = `seatkeeper_browser_other=some.token; ${troll.visitor.cookie.split('; ')[0]}`
      await old.send('POST', path, undefined, { cookie })
      await old.post('/api/logout')
      expect(old.cookie).not.toContain('some.token')
      expect(await queue(await comeBack(old))).toEqual(bannedBrowser)
    },
  )

  async function guestAt(address, visitor = app.visitor()) {
    const { body } = await visitor.send('POST', '/api/session', undefined, { 'x-forwarded-for': address })
    return { id: body.id, visitor }
  }

  test('a player’s page shows accounts of the same browser or network, and no address is stored', async () => {
    const first = await guestAt('2001:db8:1:2::a')
    const [neighbour, stranger] = [await guestAt('2001:db8:1:2:ffff::1'), await guestAt('2001:db8:1:3::a')]
    await first.visitor.send('POST', '/api/logout', undefined, { 'x-forwarded-for': '2001:db8:1:2::b' })
    const second = await guestAt('192.0.2.7', first.visitor)
    const mapped = await guestAt('::ffff:192.0.2.7')
    const related = async ({ id }) => (await admin.call(evidenceApi.related, { id })).rows
    expect(await related(first)).toMatchObject([
      { id: second.id, sameBrowser: true, sameAddress: false },
      { id: neighbour.id, sameBrowser: false, sameAddress: true },
    ])
    expect(await related(mapped)).toMatchObject([{ id: second.id, sameAddress: true }])
    expect(await related(stranger)).toEqual([])

    const { sightings } = await mapped.visitor.read('/api/me/export', accountExport)
    expect(sightings.map(({ kind }) => kind).sort()).toEqual(['address', 'browser'])
    expect(JSON.stringify(await app.db.sighting.findMany())).not.toMatch(/192\.0\.2|2001:db8/)
    await neighbour.visitor.post('/api/me/delete', {})
    expect(await app.db.sighting.count({ where: { accountId: neighbour.id } })).toBe(0)
    await expire(app.db, { ...app.server.settings.retention, evidence: 1 }, Date.now() + 2)
    expect(await related(first)).toEqual([])
  })

  test('a school’s address gives a bounded list, which one order sanctions whole or not at all', async () => {
    const [pupil] = await Promise.all(Array.from({ length: 60 }, () => guestAt('198.51.100.1')))
    const { rows, more } = await admin.call(evidenceApi.related, { id: pupil.id })
    expect([rows.length, more]).toEqual([49, true])
    const ids = [pupil.id, ...rows.map(({ id }) => id)]
    const order = { kind: 'mute', duration: hour, reason } as const
    const where = { accountId: { in: ids } }
    const counts = async () => [await app.db.sanction.count({ where }), await app.db.auditEntry.count({ where })]
    const withUnknown = { ...order, ids: [...ids.slice(0, 3), 'nobody'] }
    expect(await admin.attempt(sanctionsApi.imposeOnSeveral, withUnknown)).toEqual({ refused: 'not_found' })
    expect(await counts()).toEqual([0, 0])
    await admin.call(sanctionsApi.imposeOnSeveral, { ...order, ids })
    expect(await counts()).toEqual([50, 50])
  })
})

test('a forwarded address counts for nothing unless the proxy is trusted', async () => {
  const bare = await startApp()
  onTestFinished(() => bare.close())
  const ids = []
  for (const address of ['192.0.2.1', '192.0.2.2']) {
    ids.push((await bare.visitor().send('POST', '/api/session', undefined, { 'x-forwarded-for': address })).body.id)
  }
  const { rows } = await (await newAdmin(bare)).call(evidenceApi.related, { id: ids[0] })
  expect(rows).toMatchObject([{ id: ids[1], sameAddress: true }])
})
