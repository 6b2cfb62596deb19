import { randomUUID } from 'node:crypto'
import { seriesApi, settingsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { tournamentPage } from '@seatkeeper/api/tournaments'
import ICAL from 'ical.js'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { dayAfter, occurrences } from '../src/features/tournaments/club-time.ts'
import { Timetable } from '../src/features/tournaments/timetable.ts'
import { engines, sharedApp } from './fixture.ts'
import { newcomers, patientSettings } from './matches.ts'
import { eventually } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'

const minute = 60_000
const everyDay = [0, 1, 2, 3, 4, 5, 6]

test.each([
  [
    'the hour holds as the clocks go forward',
    'Europe/Paris',
    [5],
    'every',
    '19:30',
    '2027-03-22',
    ['03-26T18:30', '04-02T17:30'],
  ],
  [
    'a skipped time comes once',
    'Europe/Paris',
    everyDay,
    'every',
    '02:30',
    '2027-03-28',
    ['03-28T01:30', '03-29T00:30'],
  ],
  [
    'a repeated time comes once',
    'America/New_York',
    everyDay,
    'every',
    '01:30',
    '2027-11-07',
    ['11-07T05:30', '11-08T06:30'],
  ],
  [
    'a skipped midnight comes once',
    'America/Santiago',
    [0],
    'every',
    '00:00',
    '2027-09-01',
    ['09-05T04:00', '09-12T03:00'],
  ],
  [
    'the weekday is the club’s',
    'Pacific/Auckland',
    [1],
    'every',
    '08:00',
    '2027-06-01',
    ['06-06T20:00', '06-13T20:00'],
  ],
  ['the last of the month', 'UTC', [5], 'last', '19:00', '2027-10-01', ['10-29T19:00', '11-26T19:00']],
])('%s', (_story, zone, weekdays, week, time, from, expected) => {
  const [first, second] = occurrences({ weekdays, week, time }, zone, from)
  expect([first, second].map(({ at }) => at.toISOString().slice(5, 16))).toEqual(expected)
})

const settings = { ...patientSettings, tournaments: { break: '10m' }, limits: { eventLoopDelay: '1m' } }
const apps = []
for (const engine of engines) apps.push([engine, await sharedApp({ engine, settings })])

describe.each(apps)('on %s', async (_engine, app) => {
  const admin = await newAdmin(app)
  const read = (id) => admin.call(tournamentsApi.read, { id })
  const until = (id, holds) => eventually(async () => [await read(id)].find(holds))
  const setStart = (id, at) => app.db.tournament.update({ where: { id }, data: { plannedAt: new Date(at) } })
  const anotherNode = (push = { send() {} }) => new Timetable({ ...app.server, push }, async () => {})

  async function setFor(changes) {
    await admin.call(settingsApi.change, { changes, reason })
    const undone = Object.fromEntries(Object.keys(changes).map((path) => [path, null]))
    onTestFinished(() => admin.call(settingsApi.change, { changes: undone, reason }))
  }

  async function planned(entrants, terms = {}) {
    const plannedAt = new Date(Date.now() + 60 * minute).toISOString()
    const { id } = await admin.call(tournamentsApi.create, {
      name: 'Cup',
      plannedAt,
      startsItself: true,
      reason,
      ...terms,
    })
    const accounts = Array.from({ length: entrants }, () => ({ id: randomUUID(), name: 'Entrant' }))
    await app.db.account.createMany({ data: accounts })
    await app.db.entrant.createMany({ data: accounts.map((account) => ({ tournamentId: id, accountId: account.id })) })
    return id
  }

  /** Daily, twelve hours from now, so that none starts during the test. */
  async function daily(signUpDays = 3) {
    const time = new Date(Date.now() + 12 * 60 * minute).toISOString().slice(11, 16)
    const terms = { name: 'Club night', weekdays: everyDay, time, signUpDays, reason }
    const { id } = await admin.call(seriesApi.create, terms)
    onTestFinished(() => admin.attempt(seriesApi.setStatus, { id, status: 'ended', reason }))
    const rows = (where) => app.db.tournament.findMany({ where: { seriesId: id, ...where }, orderBy: { day: 'asc' } })
    return { id, terms, rows, open: () => rows({ status: 'open' }) }
  }

  test('each date has one tournament, whoever plans it, and a cancelled one does not come back', async () => {
    const { id, rows, open } = await daily()
    const [first, ...rest] = await rows()
    expect(rest).toHaveLength(2)
    await admin.call(tournamentsApi.cancel, { id: first.id, reason })
    await admin.call(seriesApi.skip, { id, day: dayAfter(first.day, 4), reason })
    await app.db.series.update({ where: { id }, data: { signUpDays: 6 } })
    await Promise.all([anotherNode().pass(Date.now()), anotherNode().pass(Date.now())])
    await app.restart()
    await anotherNode().pass(Date.now())
    const days = [1, 2, 3, 5].map((later) => dayAfter(first.day, later))
    expect((await open()).map(({ day }) => day)).toEqual(days)
    const [{ coming }] = (await admin.call(seriesApi.list, {})).rows
    expect(coming.slice(0, 4).map(({ day }) => day)).toEqual(days)
  })

  test('a series is changed, paused, resumed and ended, and follows the club’s zone', async () => {
    const { id, terms, rows, open } = await daily()
    const before = await open()
    const [entrant] = await newcomers(app, 1)
    await entrant.visitor.post(`/api/tournaments/${before[0].id}/entry`, { entered: true })

    await setFor({ 'club.timeZone': 'Etc/GMT-2' })
    await eventually(async () => +(await open())[0].plannedAt === +before[0].plannedAt - 120 * minute)
    const weekdays = everyDay.filter((weekday) => weekday !== new Date(before[1].day).getUTCDay())
    await admin.call(seriesApi.change, { ...terms, id, name: 'Renamed', weekdays })
    expect(await read(before[0].id)).toMatchObject({ name: 'Renamed', entrantCount: 1, status: 'open' })
    expect(await read(before[1].id)).toMatchObject({ status: 'cancelled', cancelledBecause: 'series_changed' })

    await admin.call(seriesApi.setStatus, { id, status: 'paused', reason })
    expect(await open()).toEqual([])
    await admin.call(seriesApi.setStatus, { id, status: 'active', reason })
    expect(await read(before[0].id)).toMatchObject({ status: 'open', entrantCount: 0 })
    await admin.call(seriesApi.setStatus, { id, status: 'ended', reason })
    expect([(await rows()).length, await open()]).toEqual([3, []])
    expect(await admin.attempt(seriesApi.setStatus, { id, status: 'active', reason })).toMatchObject({
      detail: 'series_ended',
    })
  })

  test('at its time one starts, one with too few is cancelled, a stale one is missed, and one for staff waits', async () => {
    const ids = [await planned(4, { startsItself: false }), await planned(4), await planned(3), await planned(4)]
    const [forStaff, full, short, stale] = ids
    for (const id of [forStaff, full, short]) await setStart(id, Date.now())
    await setStart(stale, Date.now() - 20 * minute)
    await until(full, ({ status, round }) => status === 'running' && round === 1)
    expect((await until(short, ({ status }) => status !== 'open')).cancelledBecause).toBe('too_few_entrants')
    expect((await until(stale, ({ status }) => status !== 'open')).cancelledBecause).toBe('missed')
    expect((await read(forStaff)).status).toBe('open')
  })

  test('one that the server is some minutes late for asks who is still there', async () => {
    const id = await planned(4)
    await setStart(id, Date.now() - 5 * minute)
    const { status, plannedAt, checkedInCount } = await until(id, ({ checkInOpen }) => checkInOpen)
    expect([status, plannedAt > Date.now(), checkedInCount]).toEqual(['open', true, 0])
  })

  test('so does one whose time comes just after a restart, when its entrants may not be back yet', async () => {
    const id = await planned(4)
    await app.restart()
    await setStart(id, Date.now())
    const { status, plannedAt } = await until(id, ({ status, checkInOpen }) => checkInOpen || status !== 'open')
    expect([status, plannedAt > Date.now()]).toEqual(['open', true])
  })

  test('a switched-off game and maintenance cancel it, and say so', async () => {
    const [closed, maintained] = [await planned(4, { game: 'dou-dizhu' }), await planned(4)]
    await setFor({ 'games.dou-dizhu': false })
    await setStart(closed, Date.now())
    expect((await until(closed, ({ status }) => status !== 'open')).cancelledBecause).toBe('game_closed')
    const { id } = await admin.call(seriesApi.create, {
      name: 'Off',
      game: 'dou-dizhu',
      weekdays: everyDay,
      time: '19:00',
      reason,
    })
    expect(await app.db.tournament.count({ where: { seriesId: id } })).toBe(0)
    await admin.call(seriesApi.setStatus, { id, status: 'ended', reason })

    await admin.call(settingsApi.planMaintenance, {
      at: new Date().toISOString(),
      minutes: 30,
      closesMinutesBefore: 5,
      reason,
    })
    onTestFinished(() => admin.call(settingsApi.endMaintenance, { reason }))
    await setStart(maintained, Date.now())
    expect((await until(maintained, ({ status }) => status !== 'open')).cancelledBecause).toBe('maintenance')
  })

  test('only those who check in are drawn, and each is called once, however long the list is', async () => {
    const id = await planned(0, { checkInMinutes: 10 })
    const [absent, latecomer, ...present] = await newcomers(app, 5)
    const post = ({ visitor }, path, body) => visitor.post(`/api/tournaments/${id}/${path}`, body)
    for (const player of [absent, ...present]) await post(player, 'entry', { entered: true })
    expect((await post(present[0], 'check-in')).body).toMatchObject({ detail: 'check_in_closed' })

    const earlier = { name: 'Other', game: 'hearts', gameVersion: 1, targetScore: 1, plannedAt: new Date() }
    await app.db.tournament.createMany({ data: Array(25).fill(earlier) })
    const push = { send: vi.fn() }
    // Ahead of the server's own timetable, but before the start of any other.
    await setStart(id, Date.now() + 11 * minute)
    for (const node of [anotherNode(push), anotherNode(push)]) await node.pass(Date.now() + 1.5 * minute)
    app.server.topics.changed('tournaments')
    const called = push.send.mock.calls.map(([account]) => account)
    expect(called).toHaveLength(4)
    expect(new Set(called)).toEqual(new Set([absent, ...present].map(({ account }) => account)))
    const { items } = await absent.visitor.read('/api/tournaments?page=1', tournamentPage)
    expect(items.at(-1)).toMatchObject({ id, entered: true, checkInOpen: true, checkedIn: false })
    await app.db.tournament.deleteMany({ where: { name: 'Other' } })

    for (const player of present) await post(player, 'check-in')
    expect(await admin.attempt(tournamentsApi.start, { id, reason })).toMatchObject({ detail: 'too_few_checked_in' })
    await post(latecomer, 'entry', { entered: true })
    await setStart(id, Date.now())
    const { heats, checkedInCount, entrantCount } = await until(id, ({ heats }) => heats.length > 0)
    expect([checkedInCount, entrantCount, heats.length]).toEqual([4, 5, 1])
    expect(heats[0].players.map((player) => player.id)).not.toContain(absent.account)
    expect((await post(absent, 'check-in')).body).toMatchObject({ detail: 'check_in_closed' })
  })

  test('the calendar keeps its ids, shows cancellations and names as text, and is shut with the door', async () => {
    const name = '红心; "Cup", \\ <b>\nEND:VEVENT\nATTENDEE:x 🃏 and a long tail'
    await setFor({ 'club.name': 'Ours\nBEGIN:VEVENT' })
    const id = await planned(0, { name })
    const eventsAt = async (path) => {
      const { body, headers } = await app.visitor().get(path)
      expect(headers.get('content-type')).toContain('text/calendar')
      return new ICAL.Component(ICAL.parse(body)).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event))
    }
    const [single] = await eventsAt(`/api/tournaments/${id}/calendar.ics`)
    expect([single.summary, single.attendees]).toEqual([name.replaceAll('\n', ' '), []])
    expect(single.startDate.toUnixTime()).toBe(Math.floor((await read(id)).plannedAt / 1000))

    await admin.call(tournamentsApi.cancel, { id, reason })
    const inFeed = (await eventsAt('/api/calendar.ics')).filter(({ uid }) => uid === single.uid)
    expect(inFeed.map((event) => [event.sequence, event.component.getFirstPropertyValue('status')])).toEqual([
      [1, 'CANCELLED'],
    ])

    const member = app.visitor()
    await member.register()
    await setFor({ 'door.guests': false })
    for (const path of ['/api/calendar.ics', `/api/tournaments/${id}/calendar.ics`]) {
      expect((await app.visitor().get(path)).body).toEqual({ refused: 'unauthenticated' })
      expect((await member.get(path)).status).toBe(200)
    }
  })
})
