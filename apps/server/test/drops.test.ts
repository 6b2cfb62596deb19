import { dropsApi } from '@seatkeeper/api/admin'
import { describe, expect, test } from 'vitest'
import { browserFamilyOf } from '../src/features/statistics/browser-family.ts'
import { engines, sharedApp } from './fixture.ts'
import { deal, newcomers, patientSettings } from './matches.ts'
import { eventually, RawSocket } from './raw-socket.ts'
import { newAdmin } from './staff.ts'

const webKit = 'AppleWebKit/537.36 (KHTML, like Gecko)'
const agents = {
  firefox: 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0',
  safari:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
  chrome: `Mozilla/5.0 (Linux; Android 10; K) ${webKit} Chrome/126.0.0.0 Mobile Safari/537.36`,
  edge: `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${webKit} Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0`,
  samsung: `Mozilla/5.0 (Linux; Android 14) ${webKit} SamsungBrowser/25.0 Chrome/121.0.0.0 Mobile Safari/537.36`,
  wechat: `Mozilla/5.0 (Linux; Android 14) ${webKit} Chrome/116.0.0.0 Mobile Safari/537.36 MicroMessenger/8.0.49`,
  other: 'constructor/1.0 (made up)',
}

test('a User-Agent gives a family, and never words of its own', () => {
  expect(Object.values(agents).map(browserFamilyOf)).toEqual(Object.keys(agents))
  expect(browserFamilyOf(undefined)).toBe('other')
})

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({ engine, settings: { ...patientSettings, club: { timeZone: 'Asia/Kolkata' } } })
  const admin = await newAdmin(app)
  const read = () => admin.call(dropsApi.read, { range: '7d' })

  test.each(['hearts', 'dou-dizhu'])(
    'a drop in %s is kept with the client that dropped, not the one that returned',
    async (id) => {
      const [ada, ben] = await newcomers(app, 2)
      const table = await deal(app, 'casual', [ada, ben], {}, app.server.games.chosen(id))
      async function sitIn(agent) {
        const line = new RawSocket(app.url, { cookie: ada.visitor.cookie, 'user-agent': agent })
        await eventually(() => line.socket.connected)
        await line.restore()
        return line
      }
      const firefox = await sitIn(agents.firefox)
      firefox.socket.close()
      await eventually(() => app.server.localTables.host.stateOf(table).board.seats[0].presence.kind === 'disconnected')
      await sitIn(agents.safari)
      await eventually(() => app.db.absence.findFirst({ where: { tableId: table, reason: 'socket_error' } }))

      const client = { transport: 'websocket', browser: 'firefox' }
      expect((await ada.visitor.get('/api/me/export')).body.absences).toContainEqual(expect.objectContaining(client))
      expect((await read()).byBrowser.map(({ key }) => key)).toEqual(['firefox'])
    },
  )

  test('old rows are unknown, hours are the club’s, and an outage marks its hour and its drops', async () => {
    await app.db.absence.deleteMany()
    const { id: accountId } = await app.visitor().enterAsGuest()
    const day = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10)
    const at = (time) => new Date(`${day}T${time}Z`)
    const rows = [
      ['12:29:00', 'socket_error'],
      ['12:31:00', 'heartbeat_timeout'],
      ['12:50:00', 'heartbeat_timeout', { transport: 'polling', browser: 'safari' }],
      ['12:55:00', 'autoplay'],
    ]
    const facts = { tableId: 'old', seat: 0, accountId, mode: 'casual', ending: 'returned' }
    await app.db.absence.createMany({
      data: rows.map(([time, reason, client], beganSeq) => ({
        ...facts,
        ...client,
        beganSeq,
        reason,
        since: at(time),
        until: at(time),
      })),
    })
    await app.db.serverFault.create({ data: { at: at('12:31:12'), node: 'main', cause: 'outage' } })

    const breakdown = await read()
    const counts = (key, drops, inOutage) => ({ key, drops, inOutage })
    expect(breakdown).toMatchObject({
      total: { drops: 3, inOutage: 1 },
      byReason: [counts('heartbeat_timeout', 2, 1), counts('socket_error', 1, 0)],
      byTransport: [counts(null, 2, 1), counts('polling', 1, 0)],
      byBrowser: [counts(null, 2, 1), counts('safari', 1, 0)],
    })
    expect(breakdown.byHour.slice(17, 19)).toEqual([
      { drops: 1, inOutage: 0, outages: 0 },
      { drops: 2, inOutage: 1, outages: 1 },
    ])
    expect((await admin.call(dropsApi.read, { range: '24h' })).total.drops).toBe(0)
  })
})
