import { readInviteCode } from '@seatkeeper/api'
import { players } from '@seatkeeper/table'
import { describe, expect, test } from 'vitest'
import { matchRanked } from '../src/features/lobby/matching.ts'
import { settingsSchema } from '../src/platform/settings/schema.ts'
import { sharedApp } from './fixture.ts'
import { arrive, eventually, RawSocket } from './raw-socket.ts'

const app = await sharedApp({
  settings: { lobby: { quickPlayWait: '1s', targetScore: 1 }, standIn: { think: '0s' }, heartbeat: { timeout: '1m' } },
})
const create = { type: 'create_table', withBots: false } as const

function boardOf(table: string) {
  const state = app.server.localTables.host.stateOf(table)
  if (!state) throw new Error('The table is not running')
  return state.board
}

async function waitingRoom() {
  const host = await arrive(app)
  const table = await host.sitBy(create)
  return { host, table, code: boardOf(table).code ?? '' }
}

describe('private tables', () => {
  test('a request sent twice creates one table, and a second request is refused', async () => {
    const player = await arrive(app)
    const [first, repeat] = await Promise.all([player.request(create, 'same'), player.request(create, 'same')])
    expect(first).toEqual({ table: expect.any(String) })
    expect(repeat).toEqual(first)
    expect(await player.request(create)).toEqual({ refused: 'already_seated' })
    expect(await player.request({ type: 'join_queue', mode: 'casual' })).toEqual({ refused: 'already_seated' })
  })

  test.each([
    ' bc2-df3 ',
    'ＢＣ２ＤＦ３',
    'BC2 DF3\n',
    ' bc2 - df3\n',
    'http://hearts.example.org/join/BC2-DF3',
    'Come and play: http://192.168.1.4:3000/join/bc2df3?from=chat.',
    'http://hearts.example.org/join/BC2DF3',
    'Join me: https://hearts.example.org/join/bc2df3/?from=chat',
  ])('%j is read as the code that it holds', (typed) => {
    expect(readInviteCode(typed)).toBe('BC2DF3')
  })

  test('a friend joins by the code, and a wrong code is refused', async () => {
    const { table, code } = await waitingRoom()
    const friend = await arrive(app)
    expect(await friend.request({ type: 'join_table', code: 'AAAAAA' })).toEqual({ refused: 'no_such_table' })
    expect(await friend.request({ type: 'join_table', code: code.toLowerCase() })).toEqual({ table })
    expect(players(boardOf(table))).toHaveLength(2)
  })

  test('whoever finds the table full is free to sit elsewhere', async () => {
    const { code } = await waitingRoom()
    const friends = await Promise.all([1, 2, 3, 4].map(() => arrive(app)))
    const replies = await Promise.all(friends.map((friend) => friend.request({ type: 'join_table', code })))
    expect(replies.filter((reply) => 'refused' in reply)).toEqual([{ refused: 'table_full' }])
    const late = friends[replies.findIndex((reply) => 'refused' in reply)]
    expect(await late?.request(create)).toEqual({ table: expect.any(String) })
  })

  test('a player who stands up can sit down again at once, and keeps the seat', async () => {
    const { table, code } = await waitingRoom()
    const friend = await arrive(app)
    await friend.sitBy({ type: 'join_table', code })
    friend.command(table, 0, { type: 'stand_up' })
    await friend.next('released')
    await friend.sitBy({ type: 'join_table', code })
    await app.server.effects.drain()
    expect(await app.db.liveSeat.count({ where: { accountId: friend.account, tableId: table } })).toBe(1)
  })

  test('a seat that was claimed and never taken, as after a crash, does not lock the account out', async () => {
    const { table } = await waitingRoom()
    const player = await arrive(app)
    await app.db.liveSeat.create({ data: { accountId: player.account, tableId: table } })
    expect(await player.restore()).toEqual({ kind: 'lobby' })
    expect(await player.request(create)).toEqual({ table: expect.any(String) })
  })

  test('options that the game does not know are refused', async () => {
    const player = await arrive(app)
    const reply = await player.request({ ...create, choices: { options: { target: -5 } } })
    expect(reply).toEqual({ refused: 'malformed', detail: 'options' })
  })

  test('two players who ask for a rematch at once meet at one table with the same choices', async () => {
    const host = await arrive(app)
    const friend = await arrive(app)
    const table = await host.sitBy({ ...create, choices: { options: { target: 37 }, decision: 45_000 } })
    await friend.sitBy({ type: 'join_table', code: boardOf(table).code ?? '' })
    expect(await host.request({ type: 'rematch', table })).toEqual({ refused: 'wrong_phase' })
    await app.server.tables.submit(table, { type: 'void', by: 'moderator', reason: 'Over' })

    expect(await host.request({ type: 'rematch', table, joinOnly: true })).toEqual({ refused: 'rematch_over' })
    const replies = await Promise.all([host, friend].map((player) => player.request({ type: 'rematch', table })))
    expect(replies[1]).toEqual(replies[0])
    const rematch = boardOf((await app.db.gameTable.findUniqueOrThrow({ where: { id: table } })).rematchId ?? '')
    expect(players(rematch)).toHaveLength(2)
    expect(rematch).toMatchObject({ options: { target: 37 }, rules: { limits: { decision: 45_000 } } })
    expect(await (await arrive(app)).request({ type: 'rematch', table })).toEqual({ refused: 'no_such_table' })
  })

  test('a match with advanced bots is played out, recorded, and frees its seat', async () => {
    const player = await arrive(app)
    const table = await player.sitBy({ ...create, withBots: true, choices: { botLevel: 'advanced' } })
    player.command(table, 0, { type: 'autoplay', on: true })
    await eventually(() => app.db.gameTable.count({ where: { id: table, status: 'finished', code: null } }))
    expect(await app.db.participant.findMany({ where: { tableId: table } })).toMatchObject([
      { accountId: player.account, status: 'stayed', place: expect.any(Number), score: expect.any(Number) },
    ])
    expect(await app.db.liveSeat.count({ where: { tableId: table } })).toBe(0)
    expect(await player.restore('retry', table)).toMatchObject({ kind: 'result', table })
  })
})

describe('queues', () => {
  const quickPlay = { type: 'join_queue', mode: 'casual' } as const
  const ranked = { type: 'join_queue', mode: 'ranked' } as const

  test('quick play seats whoever is waiting, and fills the table with bots', async () => {
    const pair = await Promise.all([arrive(app), arrive(app)])
    await Promise.all(pair.map((player) => player.request(quickPlay)))
    const [first, second] = await Promise.all(pair.map((player) => player.notice('seated')))
    expect(second).toEqual(first)
    const { seats } = boardOf(first?.type === 'seated' ? first.table : '')
    expect(seats.map(({ kind }) => kind).sort()).toEqual(['bot', 'bot', 'human', 'human'])
  })

  test('ranked is for registered players, says how many wait, and seats four', async () => {
    expect(await (await arrive(app)).request(ranked)).toEqual({ refused: 'registered_only' })
    const [last, ...three] = await Promise.all([1, 2, 3, 4].map(() => arrive(app, 'registered')))
    for (const player of three) await player.request(ranked)
    await three[0]?.next('notice', ({ notice }) => notice.type === 'queue' && notice.waiting === 3)
    await last?.request(ranked)
    const seated = await last?.notice('seated')
    expect(players(boardOf(seated?.type === 'seated' ? seated.table : ''))).toHaveLength(4)
  })

  test('a ticket ends with its connection, by request, or when its owner sits down', async () => {
    const [dropping, leaving, sitting] = await Promise.all([1, 2, 3].map(() => arrive(app, 'registered')))
    for (const player of [dropping, leaving, sitting]) await player?.request(ranked)
    expect(await app.db.queueTicket.count()).toBe(3)
    dropping?.socket.close()
    await leaving?.request({ type: 'leave_queue' })
    await sitting?.request(create)
    await expect.poll(() => app.db.queueTicket.count(), { timeout: 20_000 }).toBe(0)
  })

  test('a second tab takes over the ticket, and the first is told', async () => {
    const first = await arrive(app, 'registered')
    const second = await RawSocket.open(app.url, first.visitor)
    await first.request(ranked)
    await second.request(ranked)
    expect(await first.notice('queue_closed')).toEqual({ type: 'queue_closed' })
    expect(await app.db.queueTicket.findMany()).toMatchObject([{ page: second.page }])
  })

  test('the range of ratings widens with the wait', () => {
    const { lobby } = settingsSchema.parse({})
    const tickets = [1500, 1900, 1520, 1700, 1550].map((rating) => ({ rating, createdAt: new Date(0) }))
    const ratingsAt = (now: number) => matchRanked(tickets, 4, now, lobby).map((group) => group.map((t) => t.rating))
    expect(ratingsAt(9_999)).toEqual([])
    expect(ratingsAt(10_000)).toEqual([[1500, 1520, 1550, 1700]])
  })
})
