import { auditApi, settingsApi, tournamentsApi } from '@seatkeeper/api/admin'
import { describe, expect, onTestFinished, test } from 'vitest'
import { engines, startApp } from './fixture.ts'
import { arrive, eventually } from './raw-socket.ts'
import { newAdmin, rankedTable, reason } from './staff.ts'

async function club(options = {}) {
  const app = await startApp(options)
  onTestFinished(() => app.close())
  const admin = await newAdmin(app)
  const change = (changes) => admin.call(settingsApi.change, { changes, reason })
  const field = async (path) => (await admin.call(settingsApi.read, {})).find((found) => found.path === path)
  const problems = async (changes) =>
    (await admin.call(settingsApi.preview, { changes })).problems.map(({ path }) => path)
  return { app, admin, change, field, problems }
}

describe.each(engines)('on %s', (engine) => {
  test('a change holds for new tables and after a restart, while a running table keeps its rules', async () => {
    const { app, change } = await club({ engine })
    const deductionAt = ({ table }) => app.server.localTables.host.stateOf(table).board.rules.limits.deduction
    const running = await rankedTable(app)
    await change({ 'modes.ranked.deduction': 80 })
    const later = await rankedTable(app)
    expect([running, later].map(deductionAt)).toEqual([50, 80])

    running.players[0].command(running.table, 0, { type: 'leave_match' })
    expect(await eventually(() => app.db.penalty.findFirst())).toMatchObject({ deducted: 50 })
    await app.restart()
    expect(app.server.settings.modes.ranked.deduction).toBe(80)
  })
})

test('reverting a change leaves later ones, and both are in the audit log', async () => {
  const { admin, change, field } = await club()
  await change({ 'club.name': '  The Owls\u0000 ' })
  await Promise.all([change({ 'modes.casual.total': '1.5m' }), change({ 'door.guestChat': false })])
  await change({ 'club.name': 'The Larks', 'lobby.targetScore': 50 })
  await change({ 'club.welcome': 'Hello' })
  await admin.call(settingsApi.revert, { id: 4, reason })

  const paths = ['club.name', 'lobby.targetScore', 'club.welcome', 'modes.casual.total', 'door.guestChat']
  expect((await Promise.all(paths.map(field))).map(({ value }) => value)).toEqual([
    'The Owls',
    100,
    'Hello',
    '90s',
    false,
  ])
  const { rows } = await admin.call(auditApi.list, { action: 'settings_revert' })
  expect(rows).toMatchObject([{ detail: { 'club.name': 'The Larks → The Owls', 'lobby.targetScore': '50 → 100' } }])
  await expect(admin.call(settingsApi.revert, { id: 4, reason })).rejects.toThrow('nothing_changed')
})

test('what the file fixes, what the schema refuses and what the form lacks cannot be changed', async () => {
  const { app, change, field, problems } = await club({ settings: { modes: { ranked: { ban: '7m' } } } })
  expect(await field('modes.ranked.ban')).toMatchObject({ value: '7m', standard: '5m', isFixed: true })
  expect(await field('modes.ranked.total')).toMatchObject({ isFixed: false, schema: { format: 'duration' } })
  expect(await problems({ 'modes.ranked.ban': '1m' })).toEqual(['modes.ranked.ban'])
  expect(await problems({ 'modes.ranked.deduction': 20 })).toEqual(['rating.k'])
  expect(await problems({ 'games.hearts': false, 'games.dou-dizhu': false })).toEqual(['games'])
  for (const changes of [
    { 'modes.ranked.ban': '1m' },
    { 'modes.casual.total': 90 },
    { 'outbound.allow': ['10.0.0.0/8'] },
  ])
    await expect(change(changes)).rejects.toThrow(Object.keys(changes)[0])
  expect(await app.db.settingsRevision.count()).toBe(0)
})

test('the club’s name is text in the page and the manifest', async () => {
  const { app, change } = await club()
  await change({ 'club.name': '</title><b>$& Co' })
  expect(await (await fetch(app.url)).text()).toContain('<title>&lt;/title&gt;&lt;b&gt;$&amp; Co</title>')
  expect(await (await fetch(`${app.url}/manifest.webmanifest`)).json()).toMatchObject({
    name: '</title><b>$& Co',
    display: 'standalone',
  })
})

test('a game that is switched off starts no match, and its queue is closed', async () => {
  const { app, change } = await club()
  const [ann, bob] = [await arrive(app, 'registered'), await arrive(app)]
  await ann.request({ type: 'join_queue', mode: 'ranked', game: 'dou-dizhu' })
  await change({ 'games.dou-dizhu': false })
  await ann.notice('queue_closed')
  for (const request of [
    { type: 'create_table', withBots: true },
    { type: 'join_queue', mode: 'casual' },
    { type: 'play_daily' },
  ])
    expect(await bob.request({ ...request, game: 'dou-dizhu' })).toEqual({
      refused: 'forbidden',
      detail: 'game_closed',
    })
  expect(await bob.request({ type: 'create_table', withBots: true })).toHaveProperty('table')
})

test('when the door closes to guests, one who is playing keeps their seat, and the others are turned away', async () => {
  const { app, change } = await club()
  const [playing, idle] = [await arrive(app), await arrive(app)]
  await playing.request({ type: 'create_table', withBots: true })
  await change({ 'door.guests': false })
  expect(await idle.request({ type: 'create_table', withBots: true })).toEqual({ refused: 'guests_disabled' })
  expect((await playing.visitor.post('/api/session')).status).toBe(200)
  expect(await playing.request({ type: 'play_daily' })).toEqual({ refused: 'guests_disabled' })
  expect((await idle.visitor.post('/api/session')).body).toEqual({ refused: 'guests_disabled' })
})

test('a limit that is lowered holds for the next line of chat', async () => {
  const { app, change } = await club()
  const ann = await arrive(app)
  const { table } = await ann.request({ type: 'create_table', withBots: false })
  await ann.restore()
  const say = (text) => ann.request({ type: 'chat', table, text })
  expect([await say('one'), await say('two')]).toEqual([{}, {}])
  await change({ 'limits.chatLinesPerMinute': 2 })
  expect(await say('three')).toEqual({ refused: 'rate_limited' })
})

test('a waiting room of a game that is switched off does not start', async () => {
  const { app, change } = await club()
  const ann = await arrive(app)
  const { table } = await ann.request({ type: 'create_table', game: 'dou-dizhu', withBots: false })
  await ann.restore()
  await change({ 'games.dou-dizhu': false })
  ann.command(table, 0, { type: 'start' })
  expect(await ann.next('answer')).toMatchObject({ refusal: { detail: 'game_closed' } })
})

test('maintenance starts no tournament, and deals the round of one that is running when it was announced', async () => {
  const { app, admin } = await club({ settings: { tournaments: { break: '2s' } } })
  const entrants = await Promise.all([1, 2, 3, 4].map(() => arrive(app, 'registered')))
  async function tournament(name) {
    const { id } = await admin.call(tournamentsApi.create, { name, reason })
    for (const { visitor } of entrants) await visitor.post(`/api/tournaments/${id}/entry`, { entered: true })
    return { id, reason }
  }
  const [running, waiting] = [await tournament('Early'), await tournament('Late')]
  await admin.call(tournamentsApi.start, running)
  await admin.call(settingsApi.planMaintenance, {
    at: new Date().toISOString(),
    minutes: 60,
    closesMinutesBefore: 0,
    reason,
  })
  await expect(admin.call(tournamentsApi.start, waiting)).rejects.toThrow('maintenance')
  expect(await eventually(() => app.db.gameTable.findFirst())).toMatchObject({ mode: 'tournament' })
})
