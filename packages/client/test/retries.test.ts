import { tinyTable, tinyWorld, traces } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

const waitsOf = (player) =>
  traces(player, 'dial').flatMap(({ at }, index, all) => (index ? at - all[index - 1].at : []))

async function inLobby(random = () => 0) {
  const world = tinyWorld({ random })
  const ann = world.player('ann')
  await world.clock.until(() => ann.isSettled)
  ann.events.length = 0
  return { clock: world.clock, ann }
}

test('the first retry is immediate, then the waits are 1, 2, 5, 10 and 20 s, and then it fails', async () => {
  const { clock, ann } = await inLobby()
  ann.network.refuse()
  expect(traces(ann, 'dial')).toMatchObject([{ at: clock.now() }])
  await clock.until(() => ann.snapshot.state === 'failed')
  expect(waitsOf(ann)).toEqual([1000, 2000, 5000, 10_000, 20_000])
  expect(ann.snapshot.failure).toBe('network')
})

test('a page that has failed goes on trying, slowly and with jitter, and is back by itself when the server is', async () => {
  const { world, clock, ann, converged, stored } = await tinyTable({}, tinyWorld({ random: () => 0.4 }))
  world.crash()
  await clock.until(() => ann.snapshot.state === 'failed')
  ann.events.length = 0
  await clock.advance(3_600_000)
  expect(new Set(waitsOf(ann))).toEqual(new Set([9000]))
  expect(ann.snapshot).toMatchObject({ state: 'failed', failure: 'network' })

  await world.restart()
  expect(await clock.until(() => ann.isSettled)).toBeLessThan(10_000)
  await converged()
  expect([ann.snapshot.failure, stored('stood_in'), stored('abandoned')]).toEqual([undefined, [], []])
})

test('jitter only ever shortens a wait', async () => {
  const { clock, ann } = await inLobby(() => 0.8)
  ann.network.refuse()
  await clock.until(() => ann.snapshot.state === 'failed')
  expect(waitsOf(ann)).toEqual([800, 1600, 4000, 8000, 16_000])
})

test.each(['refuse', 'blackHole'])(
  'a held seat is tried every 2 s, and the ladder starts at 0:00 (%s)',
  async (fault) => {
    const { clock, ann } = await tinyTable()
    ann.network[fault]()
    ann.network.reset()
    const { countdownEndsAt } = ann.snapshot.outage
    await clock.until(() => ann.snapshot.state === 'failed')
    expect(waitsOf(ann)).toEqual([...Array(30).fill(2000), 1000, 2000, 5000, 10_000, 20_000])
    expect(traces(ann, 'dial')[30].at - countdownEndsAt).toBeLessThan(2000)
    expect(ann.network.open).toBe(0)
  },
)

test.each([
  ['both transports work', undefined],
  ['polls go on into a dead HTTP/2 connection', 'polling'],
  ['a firewall swallows WebSocket', 'websocket'],
])('after a tunnel of any length the page is back within three retries, when %s', async (_, blocked) => {
  for (let length = 10_500; length < 60_000; length += 1_700) {
    const { clock, ann } = await tinyTable({ mode: 'casual' })
    ann.network.blackHole()
    if (blocked) ann.network.block(blocked)
    await clock.advance(length)
    // Four polls and two WebSockets, which leaves the page two connections for itself.
    expect(ann.network.open).toBeLessThanOrEqual(6)
    ann.network.letNewThrough()
    ann.events.length = 0
    await clock.until(() => ann.isSettled, 6_000)
    expect(traces(ann, 'dial').length).toBeLessThanOrEqual(3)
    expect(ann.network.open).toBe(1)
  }
})

test.each([
  ['"Reconnect now"', (ann) => ann.client.reconnectNow()],
  ['coming online', (ann) => ann.page.signal('online')],
  ['becoming visible', (ann) => ann.page.signal('visible')],
])('%s tries at once, while waiting and after giving up', async (_, hurry) => {
  const { clock, ann } = await inLobby()
  for (const outage of [20_000, 60_000]) {
    ann.network.refuse()
    await clock.advance(outage)
    ann.network.heal()
    hurry(ann)
    expect(await clock.until(() => ann.isSettled)).toBe(20)
  }
})

test('a drop that heals within 1.5 s shows no overlay', async () => {
  const { ann, converged } = await tinyTable()
  ann.network.reset()
  await converged()
  expect(ann.eventsOf('reconnected')).toMatchObject([{ shown: false, reason: 'socket_error' }])
})

test('the overlay appears once, however many sockets fail halfway, and goes through the three stages', async () => {
  const { clock, ann, converged } = await tinyTable()
  const overlays = []
  ann.client.subscribe(() => overlays.push(ann.snapshot.outage?.shown ?? false))
  ann.network.refuse()
  expect(await clock.until(() => ann.snapshot.outage.shown)).toBe(1500)
  ann.network.heal()
  for (let failures = 0; failures < 3; failures++) {
    await clock.until(() => ann.snapshot.outage.stage === 2)
    ann.network.reset()
    expect(ann.snapshot.outage.stage).toBe(1)
  }
  await converged()
  expect(overlays.filter((shown, index) => shown !== overlays[index - 1])).toEqual([false, true, false])
  const states = traces(ann, 'state').map(({ to }) => to)
  expect(states.slice(-5)).toEqual(['reconnecting', 'restoring', 'syncing', 'restored', 'connected'])
})

test('after three drops of 55 s the countdown starts at 0:15 or less, and never outlasts the seat', async () => {
  const { world, clock, table, ann, bob, converged, stored } = await tinyTable({ options: { hands: 9, cards: 20 } })
  bob.playOn(4000)
  for (let drops = 0; drops < 3; drops++) {
    ann.network.refuse()
    await clock.advance(55_000)
    ann.network.heal()
    ann.client.reconnectNow()
    await converged()
  }
  await clock.advance(100)
  ann.network.refuse()
  const droppedAt = clock.now()
  const { countdownEndsAt } = ann.snapshot.outage
  await clock.until(() => stored('abandoned').length > 0)
  const abandonedAt = world.stored(table).board.at

  expect(stored('abandoned')).toMatchObject([{ seat: 0, cause: 'total', kind: 'counted' }])
  expect(abandonedAt - droppedAt).toBeLessThanOrEqual(15_000)
  expect(countdownEndsAt).toBeLessThanOrEqual(abandonedAt)
  expect(countdownEndsAt - droppedAt).toBeGreaterThan(14_500)
  // Only the server judges.
  expect(ann.snapshot.place.kind).toBe('seat')
  ann.network.heal()
  await clock.until(() => ann.isSettled)
  expect(ann.snapshot.place).toMatchObject({ kind: 'out', exit: { how: 'abandoned', cause: 'total' } })
})
