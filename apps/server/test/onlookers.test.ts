import { reportsApi } from '@seatkeeper/api/admin'
import { expect, test } from 'vitest'
import { sharedApp } from './fixture.ts'
import { deal, leave, newcomers, patientSettings, playOut } from './matches.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'
import { newAdmin } from './staff.ts'

const app = await sharedApp({
  settings: { ...patientSettings, limits: { onlookersPerTable: 2, onlookerLinesPerMinute: 3 } },
})

async function watch(table, person?) {
  const { visitor, account } = person ?? (await arrive(app))
  const socket = await RawSocket.open(app.url, visitor, { watch: table })
  return Object.assign(socket, { visitor, account, place: await socket.restore() })
}

const listed = async ({ visitor }, query = '') =>
  (await visitor.get(`/api/tables${query}`)).body.items.map(({ id }) => id)
const say = (socket, table, text) => socket.request({ type: 'chat', table, text })
const heard = ({ received }) => received.flatMap(({ notice }) => notice?.line?.text ?? [])

test('a public match is listed for its game and on its players’ pages, with a notice, until it ends', async () => {
  const [ada, ben, fan] = await newcomers(app, 3)
  await fan.request({ type: 'subscribe', topic: 'tables' })
  expect(await listed(fan)).toEqual([])
  const table = await deal(app, 'ranked', [ada, ben])
  expect(await fan.notice('changed')).toMatchObject({ path: '/api/tables' })
  expect(await listed(fan)).toEqual([table])
  expect(await listed(fan, '?game=dou-dizhu')).toEqual([])
  expect(await listed(fan, `?player=${ben.account}`)).toEqual([table])
  expect((await fan.visitor.get(`/api/players/${ben.account}`)).body).toEqual({
    id: ben.account,
    name: expect.any(String),
    ratings: { hearts: 1500, 'dou-dizhu': 1500 },
  })
  await leave(app, ben, table)
  await eventually(async () => (await fan.visitor.get('/api/tables')).body.items[0].players.length === 1)
  await playOut(app, [ada], table)
  await eventually(async () => (await listed(fan)).length === 0)
})

test('a private match is neither listed nor shown until its host says so', async () => {
  const [host, fan] = await newcomers(app, 2)
  const table = await host.sitBy({ type: 'create_table', game: 'dou-dizhu', withBots: true })
  expect((await watch(table)).place).toMatchObject({ kind: 'turned_away', why: 'private' })
  expect(await listed(fan, `?player=${host.account}`)).toEqual([])
  expect((await fan.visitor.get(`/api/tables/${table}/onlooker-chat`)).status).toBe(403)

  host.command(table, 0, { type: 'allow_onlookers', on: true })
  await eventually(async () => (await listed(fan, '?game=dou-dizhu')).includes(table))
  const onlooker = await watch(table)
  const { catchUp } = await onlooker.next('synced')
  expect(catchUp.view).toMatchObject({ you: null, board: { code: '' }, game: { hand: [] } })
})

test('no card reaches an onlooker’s socket before it is played', async () => {
  const players = await newcomers(app, 4)
  const table = await deal(app, 'ranked', players)
  const fan = await watch(table)
  await playOut(app, players, table)
  await eventually(() => fan.received.some(({ events }) => events?.some(({ type }) => type === 'ended')))
  const named = fan.received.flatMap((message) => JSON.stringify(message).match(/"[2-9TJQKA][CDHS]"/g) ?? [])
  const played = fan.received.flatMap(({ events = [] }) => events.filter(({ game }) => typeof game === 'string'))
  expect(played).toHaveLength(52)
  expect(named).toEqual(played.map(({ game }) => `"${game}"`))
})

test('onlookers and players each hear only their own kind, and an onlooker’s socket can do nothing but chat', async () => {
  const [ada, ben] = await newcomers(app, 2)
  const table = await deal(app, 'casual', [ada, ben])
  const [fan, other] = [await watch(table), await watch(table)]
  await say(fan, table, 'She has the queen')
  await say(ada, table, 'I have the queen')
  await say(fan, table, 'Told you')
  await eventually(() => heard(other).length === 2 && heard(ben).length > 0)
  expect([heard(other), heard(ben)]).toEqual([['She has the queen', 'Told you'], ['I have the queen']])

  const read = async ({ visitor }, chat) => (await visitor.get(`/api/tables/${table}/${chat}`)).body
  expect((await read(ada, 'chat')).lines).toMatchObject([{ text: 'I have the queen' }])
  expect((await read(other, 'onlooker-chat')).lines).toHaveLength(2)
  expect([await read(ada, 'onlooker-chat'), await read(fan, 'chat')]).toEqual([
    { refused: 'forbidden' },
    { refused: 'forbidden' },
  ])
  expect(await fan.request({ type: 'join_queue', mode: 'casual' })).toEqual({ refused: 'forbidden' })

  const [self, third] = [await watch(table, ada), await watch(table)]
  expect([self.place.why, third.place.why]).toEqual(['seated', 'full'])
  expect([await say(self, table, 'Hi'), await say(third, table, 'Hi')]).toEqual([
    { refused: 'not_seated' },
    { refused: 'not_seated' },
  ])
  expect([await say(other, table, 'Third'), await say(other, table, 'Fourth')]).toEqual([
    {},
    { refused: 'rate_limited' },
  ])
})

test('an onlooker can report another who spoke, with the onlookers’ chat', async () => {
  const players = await newcomers(app, 2)
  const table = await deal(app, 'casual', players)
  const [fan, troll] = [await watch(table), await watch(table)]
  const report = ({ visitor } = fan) => visitor.post('/api/reports', { table, account: troll.account, cause: 'abuse' })
  expect((await report()).status).toBe(403)
  await say(troll, table, 'Something rude')
  expect((await report()).status).toBe(200)
  await leave(app, players[0], table)
  expect((await report(players[0])).status).toBe(200)
  const admin = await newAdmin(app)
  const [{ id }] = (await admin.call(reportsApi.list, { player: troll.account })).rows
  expect((await admin.call(reportsApi.read, { id })).lines).toMatchObject([{ text: 'Something rude' }])
})
