import { roomsApi } from '@seatkeeper/api/admin'
import { dailyDeal } from '@seatkeeper/api/daily'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Calendar } from '../src/features/daily/calendar.ts'
import { expire } from '../src/features/retention/expire.ts'
import { settingsSchema } from '../src/platform/settings/schema.ts'
import { engines, sharedApp, startApp } from './fixture.ts'
import { leave, patientSettings } from './matches.ts'
import { arrive, RawSocket } from './raw-socket.ts'
import { move, playToEnd, stateAt } from './solo.ts'
import { newAdmin } from './staff.ts'

/** A zone in which it is about noon, so that no test meets midnight. */
const offset = new Date().getUTCHours() - 12
const settings = { ...patientSettings, club: { timeZone: `Etc/GMT${offset < 0 ? '' : '+'}${offset}` } }
const read = ({ visitor }, query = '') => visitor.read(`/api/daily?${query}`, dailyDeal)

test.each([
  ['Europe/Paris', '2026-03-28T23:00:00Z', '2026-03-29', '2026-03-29T22:00:00Z'],
  ['Europe/Paris', '2026-10-24T22:00:00Z', '2026-10-25', '2026-10-25T23:00:00Z'],
  // This next day begins at 1:00.
  ['America/Santiago', '2024-09-07T12:00:00Z', '2024-09-07', '2024-09-08T04:00:00Z'],
  ['UTC', '2026-12-31T23:59:59.999Z', '2026-12-31', '2027-01-01T00:00:00Z'],
])('in %s, %s falls on %s, which ends at %s', (zone, now, day, end) => {
  const calendar = new Calendar(zone)
  expect([calendar.dayAt(Date.parse(now)), calendar.endOfDay(Date.parse(now))]).toEqual([day, Date.parse(end)])
})

test('a time zone must have a name that is known', () => {
  const isValid = (timeZone) => settingsSchema.safeParse({ club: { timeZone } }).success
  expect(['Asia/Shanghai', 'Mars/Olympus', '+08:00', ''].map(isValid)).toEqual([true, false, false, false])
})

describe.each(engines)('the daily deal, on %s', async (engine) => {
  const app = await sharedApp({ engine, settings })
  const admin = await newAdmin(app)
  /** Hearts' seats pass in any order. */
  const playAt = async (table) =>
    (await app.server.journal.loadAll(table))
      .flatMap(({ events }) => events)
      .filter(({ type, game }) => type === 'dealt' || (type === 'moved' && !game.passed))

  test.each(['hearts', 'dou-dizhu'])('of %s answers the same moves alike, across a restart', async (game) => {
    const [ada, ben] = [await arrive(app), await arrive(app)]
    const request = { type: 'play_daily', game }
    const [first, second] = [await ada.sitBy(request), await ben.sitBy(request)]
    await playToEnd(app, ada, first)
    await move(app, ben, second)
    await app.restart()
    const back = await RawSocket.open(app.url, ben.visitor)
    expect([await back.sitBy(request), (await read(ben, `game=${game}`)).you]).toEqual([second, { state: 'playing' }])
    await playToEnd(app, back, second)

    expect(await playAt(second)).toEqual(await playAt(first))
    expect(await read(ben, `game=${game}`)).toMatchObject({
      items: [{ place: 1 }, { place: 1 }],
      finishers: 2,
      you: { state: 'finished', place: 1 },
    })
    expect(await back.request(request)).toEqual({ refused: 'conflict', detail: 'already_played' })
    expect(await back.request({ type: 'same_deal', table: second })).toEqual({ refused: 'wrong_phase' })
    expect((await ben.visitor.get(`/api/matches/${second}/replay`)).status).toBe(200)
  })

  test('is hidden from onlookers, staff and a leaver, who has another try only the next day', async () => {
    const [ada, ben] = [await arrive(app), await arrive(app)]
    const table = await ada.sitBy({ type: 'play_daily' })
    const deal = stateAt(app, table).game.holdings[0].hand
    const onlooker = await RawSocket.open(app.url, ben.visitor, { watch: table })
    expect(await onlooker.restore()).toMatchObject({ kind: 'turned_away' })
    await leave(app, ada, table)
    const hidden = { refused: 'conflict', detail: 'day_not_over' }
    const replay = () => ada.visitor.get(`/api/matches/${table}/replay`)
    expect([(await replay()).body, await admin.attempt(roomsApi.replay, { id: table })]).toEqual([hidden, hidden])
    expect(await ada.request({ type: 'play_daily' })).toMatchObject({ detail: 'already_played' })
    const { day, you } = await read(ada)
    expect(you).toEqual({ state: 'left' })

    const tomorrow = vi.spyOn(Calendar.prototype, 'dayAt').mockReturnValue('2999-01-01')
    onTestFinished(() => tomorrow.mockRestore())
    expect([(await replay()).status, (await read(ada, `day=${day}`)).you]).toEqual([200, you])
    const next = await ada.sitBy({ type: 'play_daily' })
    expect(stateAt(app, next).game.holdings[0].hand).not.toEqual(deal)
  })

  test('is given back when the server spoils it, and not when another match ends it', async () => {
    const ada = await arrive(app)
    await app.server.tables.submit(await ada.sitBy({ type: 'play_daily' }), {
      type: 'void',
      by: 'error',
      reason: 'A test',
    })
    await ada.sitBy({ type: 'play_daily' })
    ada.socket.close()
    const back = await RawSocket.open(app.url, ada.visitor)
    await vi.waitUntil(async () => (await back.request({ type: 'create_table', withBots: true })).table, 20_000)
    expect((await read(ada)).you).toEqual({ state: 'left' })
  })

  test('shares places across pages, and its rows are exported, erased and expired', async () => {
    const ada = await arrive(app)
    const others = await Promise.all(Array.from({ length: 22 }, () => app.server.accounts.createGuest()))
    const day = '2001-02-03'
    const data = [...others.map(({ id }) => id), ada.account].map((accountId, index) => {
      return { accountId, game: 'dou-dizhu', day, tableId: accountId, ended: true, score: index < 3 ? 4 : -2 }
    })
    await app.db.dailyAttempt.createMany({ data })
    const pageOf = (page) => read(ada, `game=dou-dizhu&day=${day}&page=${page}`)
    expect((await pageOf(1)).items.slice(2, 4).map(({ place }) => place)).toEqual([1, 4])
    expect(await pageOf(2)).toMatchObject({ items: Array(3).fill({ place: 4 }), more: false, you: { place: 4 } })

    expect((await ada.visitor.get('/api/me/export')).body.dailyDeals).toMatchObject([{ day, score: -2 }])
    await ada.visitor.post('/api/me/delete', {})
    expect(await app.db.dailyAttempt.count({ where: { day } })).toBe(22)
    const recent = await app.db.dailyAttempt.count({ where: { day: { gt: day } } })
    await expire(app.db, app.server.settings.retention, Date.now())
    expect(await app.db.dailyAttempt.count()).toBe(recent)
  })
})

test.skipIf(!engines.includes('PostgreSQL'))('two clubs deal different cards on one day', async () => {
  const hands = []
  for (const SECRET of ['the secret of the first club, long enough', 'the secret of the other club, long enough']) {
    const app = await startApp({ settings, env: { SECRET } })
    onTestFinished(() => app.close())
    hands.push(stateAt(app, await (await arrive(app)).sitBy({ type: 'play_daily' })).game.holdings[0].hand)
  }
  expect(hands[0]).not.toEqual(hands[1])
})
