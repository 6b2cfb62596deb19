import { reportsApi, tournamentsApi } from '@seatkeeper/api/admin'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { matchCasual } from '../src/features/lobby/matching.ts'
import { sharedApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import {
  accountsAt,
  block,
  boardOf,
  coPlayers,
  invitationsOf,
  invite,
  listedTable,
  notOpen,
  openTablesOf,
} from './people.ts'
import { eventually, RawSocket } from './raw-socket.ts'
import { newAdmin, reason } from './staff.ts'
import { password } from './visitor.ts'

const app = await sharedApp({
  settings: {
    ...patientSettings,
    lobby: { targetScore: 1, quickPlayWait: '1s' },
    tournaments: { break: '0s' },
    limits: { blocksPerAccount: 2 },
  },
})
const admin = await newAdmin(app)

const say = (socket, table, text) => socket.request({ type: 'chat', table, text })
const heard = ({ received }) => received.flatMap(({ notice }) => notice?.line?.text ?? [])
const history = async ({ visitor }, table, chat = 'chat') =>
  (await visitor.get(`/api/tables/${table}/${chat}`)).body.lines.map(({ text }) => text)
const tableOf = async (player) => (await player.notice('seated')).table

test('ranked play seats the two together, neither hears the other, and a report has every line', async () => {
  const all = await newcomers(app, 4)
  const [ada, ben, cy] = all
  await block(ada, ben)
  for (const player of all) await player.request({ type: 'join_queue', mode: 'ranked' })
  const table = await tableOf(ada)
  expect(accountsAt(app, table)).toContain(ben.account)

  for (const [player, text] of [
    [ada, 'A'],
    [ben, 'B'],
    [cy, 'C'],
  ])
    expect(await say(player, table, text)).toEqual({})
  await eventually(() => all.every((player) => heard(player).includes('C')))
  const expected = [
    ['A', 'C'],
    ['B', 'C'],
    ['A', 'B', 'C'],
  ]
  expect([ada, ben, cy].map(heard)).toEqual(expected)
  expect(await Promise.all([ada, ben, cy].map((player) => history(player, table)))).toEqual(expected)
  expect((await ben.visitor.get(`/api/tables/${table}/chat`)).body.blocked).toEqual([])

  await ada.visitor.post('/api/reports', { table, account: ben.account, cause: 'abuse' })
  const [{ id }] = (await admin.call(reportsApi.list, { player: ben.account })).rows
  expect((await admin.call(reportsApi.read, { id })).lines).toHaveLength(3)
})

test('a tournament seats the two together', async () => {
  const all = await newcomers(app, 4)
  await block(all[0], all[1])
  const { id } = await admin.call(tournamentsApi.create, { name: 'Cup', reason })
  for (const { visitor } of all) await visitor.post(`/api/tournaments/${id}/entry`, { entered: true })
  await admin.call(tournamentsApi.start, { id, reason })
  expect(await tableOf(all[0])).toBe(await tableOf(all[1]))
})

test('onlookers do not hear each other across a block', async () => {
  const table = await deal(app, 'casual', await newcomers(app, 2))
  const [fan, troll] = await newcomers(app, 2)
  await block(fan, troll)
  const sockets = await Promise.all(
    [fan, troll].map(({ visitor }) => RawSocket.open(app.url, visitor, { watch: table })),
  )
  for (const socket of sockets) await socket.restore()
  await say(sockets[1], table, 'Rude')
  await say(sockets[0], table, 'Polite')
  await say(sockets[1], table, 'Ruder')
  await eventually(() => heard(sockets[0]).includes('Polite') && heard(sockets[1]).includes('Ruder'))
  expect(sockets.map(heard)).toEqual([['Polite'], ['Rude', 'Ruder']])
  expect(await history(fan, table, 'onlooker-chat')).toEqual(['Polite'])
})

test('quick play seats the two apart, and seats both', async () => {
  const all = await newcomers(app, 4)
  await block(all[1], all[0])
  await Promise.all(all.map((player) => player.request({ type: 'join_queue', mode: 'casual' })))
  const [first, second] = await Promise.all(all.map(tableOf))
  expect(first).not.toBe(second)
})

test('whatever the blocks, everyone who has waited gets one seat, with nobody whom they avoid', () => {
  const pairs = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 60 })
  fc.assert(
    fc.property(pairs, fc.integer({ min: 2, max: 5 }), (blocks, seats) => {
      const tickets = Array.from({ length: 12 }, (_, id) => ({ id, rating: 0, createdAt: new Date(id) }))
      const avoids = (one, other) =>
        one !== other && blocks.some((pair) => pair.includes(one.id) && pair.includes(other.id))
      const groups = matchCasual(tickets, seats, 60_000, app.server.settings.lobby, avoids)
      expect(groups.flat().sort((a, b) => a.id - b.id)).toEqual(tickets)
      expect(
        groups.filter((group) => group.length > seats || group.some((a) => group.some((b) => avoids(a, b)))),
      ).toEqual([])
    }),
  )
})

test.each(['blocker', 'blocked'])(
  'nobody joins the %s by code, list or invitation, and the refusal is that of a closed table',
  async (role) => {
    const [host, other] = await coPlayers(app, 2)
    const [viewer] = await newcomers(app, 1)
    const table = await listedTable(host)
    await invite(host, other)
    const [blocker, blocked] = role === 'blocker' ? [host, other] : [other, host]
    await block(blocker, blocked)

    const byCode = (code) => other.request({ type: 'join_table', code })
    expect(await byCode(boardOf(app, table).code)).toEqual(await byCode('AAAAAA'))
    for (const type of ['join_listed_table', 'accept_invitation'])
      expect(await other.request({ type, table })).toEqual(notOpen)
    await eventually(
      async () => (await openTablesOf(viewer)).includes(table) && !(await openTablesOf(other)).includes(table),
    )
    expect(await invitationsOf(other)).toEqual([])
    expect((await blocked.visitor.get(`/api/me/relations/${blocker.account}`)).body).toEqual({
      blocked: false,
      isCoPlayer: true,
    })

    await block(blocker, blocked, false)
    expect(await byCode(boardOf(app, table).code)).toEqual({ table })
  },
)

test('two who come at the same moment are not both seated', async () => {
  const [host, ada, ben] = await newcomers(app, 3)
  await block(ada, ben)
  const table = await listedTable(host)
  await Promise.all([ada, ben].map((player) => player.request({ type: 'join_listed_table', table })))
  expect(accountsAt(app, table).length).toBeLessThan(3)
})

test('a match goes on through a block, but its rematch is not offered across it', async () => {
  const [ada, ben, cy] = await newcomers(app, 3)
  const table = await deal(app, 'casual', [ada, ben, cy], { code: 'BLOCKS' })
  await block(ada, ben)
  await leave(app, ben, table)
  await ben.sitBy({ type: 'take_seat_back', table })
  await playOut(app, [ada, ben, cy], table)

  const rematch = await ada.sitBy({ type: 'rematch', table })
  await cy.notice('rematch')
  expect((await ben.visitor.get(`/api/matches/${table}/rematch`)).body).toEqual({ by: null })
  expect(await ben.sitBy({ type: 'rematch', table })).not.toBe(rematch)
  expect(await cy.sitBy({ type: 'rematch', table })).toBe(rematch)
  expect(ben.received.filter(({ notice }) => notice?.type === 'rematch')).toEqual([])
})

test('blocks have a limit, are in the blocker’s export alone, and go with either account', async () => {
  const [ada, ben, cy, dee] = await newcomers(app, 4)
  for (const other of [ben, cy, cy]) expect(await block(ada, other)).toEqual({ blocked: true })
  expect([await block(ada, dee), await block(ada, ada)]).toEqual([
    { refused: 'conflict', detail: 'too_many_blocks' },
    { refused: 'forbidden' },
  ])
  const exported = async ({ visitor }) =>
    (await visitor.get('/api/me/export')).body.blocks.map(({ account }) => account)
  expect([await exported(ada), await exported(ben)]).toEqual([[cy.account, ben.account], []])
  await ben.visitor.post('/api/me/delete', { password })
  expect(await exported(ada)).toEqual([cy.account])
  await ada.visitor.post('/api/me/delete', { password })
  expect(await app.db.block.count({ where: { blockerId: ada.account } })).toBe(0)
})
