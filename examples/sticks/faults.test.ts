import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { defaultPolicy } from '@seatkeeper/protocol'
import { bothViews, FaultProxy, HeadlessPlayer } from '@seatkeeper/testkit'
import { type Sticks, sticks } from './game.js'
import { serve } from './server.js'

const policy = {
  ...defaultPolicy,
  heartbeat: { interval: 500, timeout: 2_000, commandTimeout: 1_000 },
  standIn: { ...defaultPolicy.standIn, after: 3_000, think: 10 },
}

/** Ada is to move. Each player takes one stick at a time, behind a proxy of their own. */
async function twoPlayers(t: TestContext) {
  const server = await serve(['ada', 'ben'], policy)
  async function join(account: string) {
    const network = await FaultProxy.start(server.port)
    const dial = socketIoDial({ url: network.url, cookie: account })
    const player = new HeadlessPlayer<Sticks>({ account, dial, game: sticks, choose: () => 1 })
    await player.until(({ state }) => state === 'connected')
    return Object.assign(player, { network })
  }
  const players = await Promise.all([join('ada'), join('ben')])
  t.after(async () => {
    for (const player of players) player.close()
    await Promise.all([...players.map(({ network }) => network.close()), server.close()])
  })
  return players
}

async function finish(players: HeadlessPlayer<Sticks>[]): Promise<void> {
  for (const player of players) player.playOn()
  for (const player of players) {
    await player.until(({ place }) => place.kind === 'result')
    const { own, server } = await bothViews(player)
    assert.deepEqual(own, server)
    assert.equal(player.view.game?.left, 0)
  }
}

await test('packets vanish with no close: the stand-in plays, and the player returns to what it did', async (t) => {
  const [ada, ben] = await twoPlayers(t)
  ada.network.blackHole()
  await ada.until(({ outage }) => outage?.shown)
  await ben.until(() => ben.owesMove)

  ada.network.heal()
  await ada.until(() => ada.isSettled)
  assert.equal(ada.view.game?.left, 20)
  assert.equal(ada.view.recap.length, 1)
  await finish([ada, ben])
})

await test('a move whose confirmation is lost is played once', async (t) => {
  const [ada, ben] = await twoPlayers(t)
  ada.network.blackHole('down')
  ada.move()
  await ben.until(() => ben.owesMove)
  ben.move()
  await ben.until(() => ben.isSettled)
  assert.equal(ada.snapshot.outbox.length, 1)

  // It is Ada's turn again, so the rules alone would let her resent move take another stick.
  ada.network.heal()
  await ada.until(() => ada.isSettled)
  assert.equal(ada.view.game?.left, 19)
  assert.deepEqual(ada.eventsOf('refused'), [])
  await finish([ada, ben])
})
