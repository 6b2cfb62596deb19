import { setTimeout as lasting } from 'node:timers/promises'
import { createTestDatabase, FaultProxy, postgresUrl, TestServer, traces } from '@seatkeeper/testkit'
import { describe, expect } from 'vitest'
import { briskMatches, eventually, finish, launch, rankedMatch, read, seen, test } from './scenario.ts'

const settings = {
  heartbeat: { interval: '1s', timeout: '5s' },
  reconnect: { seatedEvery: '500ms', ladder: Array(100).fill('500ms') },
  modes: { ranked: { decision: '8s', disconnection: '7s', total: '8s' } },
  standIn: { think: '5ms' },
  lobby: { targetScore: 1 },
  storage: { timeout: '3s' },
  // These servers start side by side, and none must take the others' load for its own.
  limits: { eventLoopDelay: '1m' },
}
const longerThanEveryLimit = 9000

async function inMidTrick(join, server) {
  const players = await rankedMatch(join, server)
  for (const player of players) player.move()
  for (let cards = 0; cards < 2; cards++) {
    const next = await eventually(() =>
      players.find((player) => player.owesMove && player.view.game.trick.length === cards),
    )
    next.move()
  }
  await eventually(() => players.every((player) => player.isSettled && player.view.game.trick.length === 2))
  return players
}

/** One player never comes back, and is excused. The others finish the match. */
async function expectNobodyBlamed(server, [gone, ...back]) {
  const [witness] = back
  for (const player of back)
    await player.until(() => player.isSettled && player.view.board.seats[player.view.you].grace)
  await finish(back)
  expect(witness.view.board.seats[gone.view.you].presence.kind).toBe('abandoned')
  await eventually(async () => (await read(server, witness, `/api/matches/${witness.view.board.id}/ratings`)).settled)
  await server.stop()
  expect(await server.query('SELECT "accountId", kind FROM "Abandon"')).toEqual([
    { accountId: gone.account, kind: 'excused' },
  ])
  expect(await server.query('SELECT * FROM "Penalty"')).toEqual([])
  expect(await server.query('SELECT reason FROM "RatingChange"')).toEqual(Array(3).fill({ reason: 'match' }))
}

describe.concurrent('at a ranked table', () => {
  test('after SIGTERM clients are told, and they return to the same trick after the start', async ({
    join,
    onTestFinished,
  }) => {
    const { server, close } = await launch(settings)
    onTestFinished(close)
    const players = await inMidTrick(join, server)
    const before = players.map(({ view }) => view.game)
    expect(await server.stop()).toBe(0)
    for (const player of players) {
      await player.until(({ outage }) => outage)
      expect(traces(player, 'drop')[0].reason).toBe('server_close')
    }
    await server.start()
    await eventually(() => players.every((player) => player.isSettled))
    expect(players.map(({ view }) => view.game)).toEqual(before)
    await finish(players)
  })

  test.for([
    ['down', (server) => server.kill(), (server) => server.start()],
    ['frozen', (server) => server.freeze(), (server) => server.thaw()],
  ])(
    'a server that is %s for longer than every limit penalises nobody',
    async ([, begin, end], { join, onTestFinished }) => {
      const { server, close } = await launch(settings)
      onTestFinished(close)
      const players = await inMidTrick(join, server)
      await begin(server)
      players[0].close()
      await lasting(longerThanEveryLimit)
      await end(server)
      await expectNobodyBlamed(server, players)
    },
  )

  test.for([
    ['is unreachable', (network) => network.blackHole()],
    [
      "loses a commit's answer, and stays silent",
      (network) => network.loseAnswerTo('"step":').then(() => network.blackHole('down')),
    ],
  ])(
    'on PostgreSQL that %s, nothing is confirmed, players are told, and nobody is blamed',
    async ([, fault], { join, skip, onTestFinished }) => {
      skip(!postgresUrl, 'TEST_DATABASE_URL is not set')
      const database = await createTestDatabase()
      const network = await FaultProxy.start(database.port)
      const server = await TestServer.launch({ settings, databaseUrl: database.urlThrough(network.port) })
      onTestFinished(async () => {
        network.heal()
        await server.close()
        await network.close()
        await database.drop()
      })
      const players = await inMidTrick(join, server)
      const mover = players.find((player) => player.owesMove)
      const [gone, witness, other] = players.filter((player) => player !== mover)

      const broken = fault(network)
      const { play } = mover.move()
      await broken
      for (const player of players) await player.until(({ stalled }) => stalled)
      gone.close()
      await lasting(longerThanEveryLimit)
      expect(mover.snapshot.outbox).toHaveLength(1)
      for (const { view } of players) expect(view.game.trick).toHaveLength(2)

      network.heal()
      await expectNobodyBlamed(server, [gone, witness, other, mover])
      expect(seen(witness, 'moved').filter(({ game }) => game === play)).toHaveLength(1)
    },
  )

  test('a crash between an abandon or a result and its ratings leaves each applied once', async ({
    join,
    onTestFinished,
  }) => {
    const { server, close } = await launch(briskMatches)
    onTestFinished(close)
    const count = async (table) => (await server.query(`SELECT * FROM "${table}"`)).length
    // Holds every rating back, so that the crash is sure to fall between.
    await server.stop()
    await server.query('ALTER TABLE "RatingChange" ADD CONSTRAINT held CHECK (false)')
    await server.start()
    const [leaver, ...stayers] = await rankedMatch(join, server)
    leaver.client.act({ type: 'leave_match' })
    await leaver.until(({ place }) => place.kind === 'out')
    await finish(stayers)
    await server.kill()
    expect([await count('Penalty'), await count('RatingChange')]).toEqual([0, 0])

    await server.query('ALTER TABLE "RatingChange" DROP CONSTRAINT held')
    for (let starts = 0; starts < 2; starts++) {
      await server.start()
      await server.kill()
    }
    expect([await count('Penalty'), await count('RatingChange'), await count('PendingEffect')]).toEqual([1, 4, 0])
    expect(await server.query('SELECT rating FROM "Rating" WHERE "accountId" = $1', [leaver.account])).toEqual([
      { rating: 1450 },
    ])
    expect(await server.query('SELECT sum(rating)::int FROM "Rating"')).toEqual([{ sum: 4 * 1500 - 50 }])
  })
})
