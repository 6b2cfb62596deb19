import { randomUUID } from 'node:crypto'
import { accountExport, site } from '@seatkeeper/api/accounts'
import {
  evidenceApi,
  playersApi,
  raidApi,
  reportsApi,
  savedRepliesApi,
  settingsApi,
  wordsApi,
} from '@seatkeeper/api/admin'
import { standing } from '@seatkeeper/api/discipline'
import { describe, expect, onTestFinished, test } from 'vitest'
import { clockUseIn } from '../src/club/discipline/clock-use.ts'
import { engines, sharedApp } from './fixture.ts'
import { deal, newcomers, patientSettings, playOut } from './matches.ts'
import { boardOf, invite, listedTable, openTablesOf } from './people.ts'
import { rankedMonth } from './ranked-month.ts'
import { arrive, eventually } from './raw-socket.ts'
import { hire, newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

const hour = 3_600_000

describe.each(engines)('on %s', async (engine) => {
  const app = await sharedApp({
    engine,
    settings: { ...patientSettings, lobby: { targetScore: 1, quickPlayWait: '1h' } },
  })
  const admin = await newAdmin(app)
  const moderator = await hire(app, admin, 'moderator', { name: 'Marta', password })
  const standingOf = ({ visitor }) => visitor.read('/api/me/standing', standing)
  const register = async (name) => (await app.visitor().post('/api/register', { name, password })).body
  const actionsOn = async (where) =>
    (await app.db.auditEntry.findMany({ where, orderBy: { id: 'asc' } })).map(({ action }) => action)

  test('a name cannot be abuse, or pose as staff, a bot or a player', async () => {
    const guest = await arrive(app)
    const rename = async (name) => (await guest.visitor.send('PATCH', '/api/me', { name })).body
    await register('Alice')
    for (const ask of [register, rename]) {
      expect(await ask('Sh1thead')).toEqual({ refused: 'malformed', detail: 'name_filtered' })
      for (const name of ['Мarta', 'Marta。', '[Marta]', 'аdmin', 'Wren'])
        expect(await ask(name)).toMatchObject({ detail: 'name_reserved' })
      expect(await ask('AIice')).toEqual({ refused: 'name_taken', detail: 'name_look_alike' })
    }
    await moderator.call(playersApi.rename, { id: guest.account, name: 'Marta', reason })
    expect(await rename('Marta')).toMatchObject({ name: 'Marta' })
    const twins = await Promise.all(['Bob', 'B0b'].map(register))
    expect(twins.filter(({ refused }) => refused)).toHaveLength(1)
  })

  test('older names that collide keep their logins, and are protected once they have skeletons', async () => {
    const { passwordHash } = await app.db.account.findUniqueOrThrow({ where: { id: (await register('Donor')).id } })
    const names = ['Olga', '0lga', 'Admin', ...Array.from({ length: 450 }, (_, index) => `Old ${index}`)]
    await app.db.account.createMany({
      data: names.map((name) => ({ id: randomUUID(), name, nameKey: name.toLowerCase(), passwordHash })),
    })
    await app.restart()
    await eventually(
      async () => (await app.db.account.count({ where: { nameSkeleton: null, nameKey: { not: null } } })) === 0,
    )
    for (const name of names.slice(0, 3)) expect(await app.visitor().logIn(name)).toMatchObject({ name })
    expect(await register('Оlga')).toMatchObject({ detail: 'name_look_alike' })
  })

  test('a filtered line reaches the table masked, and a report as typed; its reporter hears only that it was dealt with', async () => {
    await moderator.call(wordsApi.change, { blocked: 'noob，菜鸡\r\n\r\n', allowed: '', reason })
    expect(await moderator.call(wordsApi.read, {})).toMatchObject({ blocked: ['noob', '菜鸡'], allowed: [] })
    expect(await moderator.call(wordsApi.trial, { text: '菜鸡' })).toEqual({ shownAs: '**', isFiltered: true })
    expect(await moderator.attempt(wordsApi.change, { blocked: 'x'.repeat(41), allowed: '', reason })).toMatchObject({
      detail: 'word_too_long',
    })

    const [ada, rude] = await newcomers(app, 2)
    const table = await deal(app, 'casual', [ada, rude])
    await rude.request({ type: 'chat', table, text: 'You noob' })
    expect((await ada.notice('chat')).line.text).toBe('You ****')
    expect(JSON.stringify((await ada.visitor.get(`/api/tables/${table}/chat`)).body)).not.toContain('noob')
    await ada.visitor.post('/api/reports', { table, account: rude.account, cause: 'abuse' })
    const [{ id }] = (await admin.call(reportsApi.list, { player: rude.account })).rows
    await ada.visitor.post(`/api/me/standing/${id}/dismiss`)

    for (const mine of [true, false, true]) await moderator.call(reportsApi.claim, { id, mine, reason })
    const lines = [{ text: 'You noob', shownAs: 'You ****' }]
    expect(await admin.call(reportsApi.read, { id })).toMatchObject({ handlerName: 'Marta', outcome: null, lines })
    expect((await standingOf(ada)).reports).toEqual([])
    await moderator.call(reportsApi.decide, {
      id,
      reason,
      reply: 'Thank you',
      sanction: { kind: 'mute', duration: hour },
    })
    expect(await admin.attempt(reportsApi.claim, { id, mine: true, reason })).toMatchObject({
      detail: 'already_decided',
    })
    expect(await actionsOn({ accountId: rude.account })).toEqual([
      'report_claim',
      'report_release',
      'report_claim',
      'mute',
    ])

    await ada.notice('account_changed')
    await rude.visitor.post(`/api/me/standing/${id}/dismiss`)
    const told = { id, name: expect.any(String), at: expect.any(Number), reply: 'Thank you' }
    expect((await ada.visitor.get('/api/me/standing')).body.reports).toEqual([told])
    await ada.visitor.post(`/api/me/standing/${id}/dismiss`)
    expect((await standingOf(ada)).reports).toEqual([])
  })

  test('saved replies are added, changed and deleted, each on the record', async () => {
    await moderator.call(savedRepliesApi.save, { text: 'Thanks', reason })
    const [{ id }] = await admin.call(savedRepliesApi.list, {})
    await moderator.call(savedRepliesApi.save, { id, text: '谢谢', reason })
    expect(await admin.call(savedRepliesApi.list, {})).toEqual([{ id, text: '谢谢' }])
    await moderator.call(savedRepliesApi.remove, { id, reason })
    expect(await moderator.attempt(savedRepliesApi.save, { id, text: 'Gone', reason })).toEqual({
      refused: 'not_found',
    })
    expect(await actionsOn({ action: { startsWith: 'reply' } })).toEqual(['reply_save', 'reply_save', 'reply_delete'])
  })

  test('raid mode holds new accounts back, leaves regulars alone, and ends by itself', async () => {
    const [regular, waiting, host] = await newcomers(app, 3)
    await app.db.account.update({
      where: { id: regular.account },
      data: { createdAt: new Date(Date.now() - 2 * hour) },
    })
    await waiting.request({ type: 'join_queue', mode: 'casual' })
    const table = await listedTable(host)
    await eventually(async () => (await openTablesOf(regular)).includes(table))

    await moderator.call(raidApi.start, { duration: hour, youngerThan: hour, reason })
    await waiting.notice('queue_closed')
    await eventually(async () => !(await openTablesOf(regular)).includes(table))
    const held = { refused: 'forbidden', detail: 'raid' }
    const say = (player) => player.request({ type: 'chat', table, text: 'Hello' })
    expect(await say(host)).toEqual(held)
    expect(await invite(host, regular)).toEqual(held)
    expect(await host.request({ type: 'list_table', table, listed: true })).toEqual(held)
    expect(await (await arrive(app)).request({ type: 'join_queue', mode: 'casual', game: 'dou-dizhu' })).toEqual(held)
    await regular.sitBy({ type: 'join_table', code: boardOf(app, table).code })
    expect(await say(regular)).toEqual({})

    await moderator.call(raidApi.end, { reason })
    expect(await say(host)).toEqual({})
    await moderator.call(raidApi.start, { duration: 300, youngerThan: hour, reason })
    await eventually(async () => (await host.visitor.read('/api/site', site)).raid === null)
    expect(await say(host)).toEqual({})
  })

  test('ranked waits for finished matches, of which practice is none', async () => {
    const ask = (count) => admin.call(settingsApi.change, { changes: { 'lobby.matchesBeforeRanked': count }, reason })
    await ask(2)
    onTestFinished(() => ask(null))
    const [player] = await newcomers(app, 1)
    const queue = () => player.request({ type: 'join_queue', mode: 'ranked' })
    const tables = []
    for (const left of [2, 1]) {
      expect((await standingOf(player)).matchesBeforeRanked).toBe(left)
      expect(await queue()).toEqual({ refused: 'forbidden', detail: 'too_few_matches' })
      tables.push(await deal(app, 'casual', [player]))
      await playOut(app, [player], tables.at(-1))
    }
    expect(await queue()).toEqual({})
    await app.db.gameTable.update({ where: { id: tables[0] }, data: { practice: true } })
    expect((await standingOf(player)).matchesBeforeRanked).toBe(1)
  })

  test('a planted pair is found among the stored matches', async () => {
    const since = Date.now() - 21 * 24 * hour
    const matches = rankedMonth({ seed: 1, planted: true }).map((match) => ({ ...match, id: randomUUID() }))
    const accounts = new Set(matches.flatMap(({ ratings }) => [...ratings.keys()]))
    await app.db.account.createMany({ data: [...accounts].map((id) => ({ id, name: id })) })
    const ended = { mode: 'ranked', status: 'finished', gameVersion: 1, ownerNode: 'main', tallied: true }
    await app.db.gameTable.createMany({
      data: matches.map(({ id, game, startedAt }) => ({ ...ended, id, game, createdAt: new Date(since + startedAt) })),
    })
    await app.db.participant.createMany({
      data: matches.flatMap(({ id, ratings }) =>
        [...ratings.keys()].map((accountId, seat) => ({ tableId: id, accountId, seat })),
      ),
    })
    const pairs = await moderator.call(evidenceApi.pairs, {})
    expect(pairs.map(({ players }) => players.map(({ name }) => name).sort())).toEqual([['p0', 'p1']])
  })

  test.each(['hearts', 'dou-dizhu'])('in %s, only a player’s own moves count as their use of the clock', async (id) => {
    const game = app.server.games.chosen(id)
    const players = await newcomers(app, game.seats)
    const oneHand = id === 'hearts' ? {} : { options: { hands: 1 } }
    const table = await deal(app, 'casual', players, oneHand, game)
    const { decisions, rules } = boardOf(app, table)
    const seat = decisions.findIndex(Boolean)
    const state = app.server.localTables.host.stateOf(table)
    const move = id === 'hearts' ? { pass: game.viewFor(state.game, seat).hand.slice(0, 3) } : { bid: 3 }
    players[seat].command(table, decisions[seat].seq, { type: 'move', move })
    await eventually(() => boardOf(app, table).decisions[seat]?.seq !== decisions[seat].seq)
    await playOut(app, players, table)

    const rows = await eventually(
      async () =>
        (await app.db.clockUse.count({ where: { tableId: table } })) &&
        app.db.clockUse.findMany({ where: { tableId: table } }),
    )
    const { account, visitor } = players[seat]
    expect(rows).toMatchObject([{ accountId: account, moves: 1, slowMoves: 0 }])
    expect((await visitor.read('/api/me/export', accountExport)).clockUse).toEqual([{ table, moves: 1, slowMoves: 0 }])

    const steps = await app.server.journal.loadAll(table)
    const delayed = steps.map((step) =>
      step.seq > decisions[seat].seq ? { ...step, at: step.at + 0.9 * rules.limits.decision } : step,
    )
    expect([...clockUseIn(game, delayed)]).toEqual([[account, { moves: 1, slowMoves: 1 }]])
  })

  test('a player who is nearly always slow is shown, but not for one match or for thinking now and then', async () => {
    const [staller, thinker, once] = await newcomers(app, 3)
    const played = ({ account }, matches, slowMoves) =>
      Array.from({ length: matches }, () => ({
        accountId: account,
        tableId: randomUUID(),
        at: new Date(),
        moves: 40,
        slowMoves,
      }))
    await app.db.clockUse.createMany({
      data: [...played(staller, 3, 36), ...played(thinker, 9, 12), ...played(once, 1, 40)],
    })
    expect(await moderator.call(evidenceApi.slowPlayers, {})).toMatchObject([
      { player: { id: staller.account }, matches: 3, moves: 120, slowMoves: 108 },
    ])
  })
})
