import { highCard } from '@seatkeeper/table/high-card'
import { tinyWorld } from '@seatkeeper/testkit'
import { describe, expect, test } from 'vitest'

const second = 1000

/** Ranked tables with this many humans each, who take their turns slowly enough for a match to last. */
async function club(...sizes) {
  const world = tinyWorld({ game: highCard(4) })
  const tables = []
  for (const [index, size] of sizes.entries()) {
    const accounts = Array.from({ length: size }, (_, seat) => `p${index}${seat}`)
    const id = await world.openTable(accounts, { mode: 'ranked', options: { hands: 20, cards: 10 } })
    const players = accounts.map((account) => world.player(account))
    for (const player of players) player.playOn(3 * second)
    const events = (type) =>
      world.store.entries(id).flatMap(({ step }) => step.events.filter((event) => event.type === type))
    tables.push({
      players,
      events,
      kinds: () => events('abandoned').map(({ kind }) => kind),
      board: () => world.stored(id).board,
    })
  }
  await world.clock.advance(12 * second)
  const outages = () => world.observed.filter((event) => event.type === 'fault' && event.cause === 'outage').length
  return { world, clock: world.clock, tables, outages, ...tables[0] }
}

function lockPhone(player) {
  player.page.signal('hidden')
  player.clock.freeze()
}

function leave(clock, player) {
  player.client.act({ type: 'leave_match' })
  return clock.until(() => player.snapshot.place.kind === 'out').then(() => player.close())
}

describe.each(['refuse', 'blackHole'])('the proxy fails for 70 s (%s)', (fault) => {
  async function expectNoHarm({ clock, kinds, board, outages }, players, before = []) {
    for (const { network } of players) network[fault]()
    await clock.advance(70 * second)
    expect(board().clock.pause).toMatchObject({ by: 'outage' })
    for (const { network } of players) network.heal()
    await clock.advance(40 * second)
    expect([kinds(), board().clock.pause, outages()]).toEqual([before, null, 1])
    expect(board().phase.kind).not.toBe('ended')
  }

  test('and four players keep their match', async () => {
    const table = await club(4)
    await expectNoHarm(table, table.players)
  })

  test('while one page is hidden, and still beats', async () => {
    const table = await club(2)
    table.players[1].page.signal('hidden')
    await table.clock.advance(20 * second)
    await expectNoHarm(table, table.players)
  })

  test('while one phone has long been locked', async () => {
    const table = await club(3)
    lockPhone(table.players[2])
    await table.clock.advance(30 * second)
    await expectNoHarm(table, table.players)
  })

  test('when only two humans are left', async () => {
    const table = await club(4)
    for (const player of table.players.slice(2)) await leave(table.clock, player)
    await expectNoHarm(table, table.players.slice(0, 2), ['counted', 'counted'])
  })

  test('when a player has less of their total left than it takes to notice', async () => {
    const table = await club(2)
    const [ann] = table.players
    ann.stopPlaying()
    ann.client.act({ type: 'autoplay', on: true })
    await table.clock.advance(173 * second)
    await expectNoHarm(table, table.players)
  })

  test('half a minute after a real leaver went, who alone is blamed', async () => {
    const table = await club(4)
    const [leaver, ...others] = table.players
    leaver.network.refuse()
    await table.clock.advance(30 * second)
    await expectNoHarm(table, others, ['counted'])
  })

  test('for most of a node, and even a table with one human, or one who is still there, has grace', async () => {
    const { clock, tables, outages } = await club(1, 2, 4)
    const [lone, halved, full] = tables
    const lost = [...lone.players, halved.players[0], ...full.players]
    for (const { network } of lost) network[fault]()
    await clock.advance(100 * second)
    expect(tables.map(({ board }) => board().clock.pause?.by)).toEqual(['outage', undefined, 'outage'])
    expect(tables.map(({ kinds }) => kinds())).toEqual([[], ['excused'], []])
    expect(outages()).toBeGreaterThan(0)
  })
})

describe('it is no outage', () => {
  test.each([
    [6000, []],
    [6001, ['counted', 'harmless']],
  ])('when two are lost %i ms apart only if that is over 6 s', async (gap, expected) => {
    const { clock, players, kinds } = await club(2)
    players[0].network.refuse()
    await clock.advance(gap)
    players[1].network.refuse()
    await clock.advance(90 * second)
    expect(kinds()).toEqual(expected)
  })

  test('when one of them closed their tab', async () => {
    const { clock, players, kinds, outages } = await club(2)
    players[0].page.signal('hidden')
    players[0].page.signal('unloading')
    for (const { network } of players.slice(1)) network.refuse()
    await clock.advance(90 * second)
    expect([kinds(), outages()]).toEqual([['counted', 'harmless'], 0])
  })

  test('when one is lost, and the other phone has long been locked', async () => {
    const { clock, players, kinds, outages } = await club(2)
    lockPhone(players[1])
    await clock.advance(30 * second)
    players[0].network.refuse()
    await clock.advance(70 * second)
    expect([kinds(), outages()]).toEqual([['counted'], 0])
  })

  test('when a hidden page still answers', async () => {
    const { clock, players, kinds, outages } = await club(3)
    players[2].page.signal('hidden')
    for (const { network } of players.slice(0, 2)) network.refuse()
    await clock.advance(70 * second)
    expect([kinds(), outages()]).toEqual([['counted', 'counted'], 0])
  })

  test('when everybody is back at once', async () => {
    const { clock, players, outages } = await club(4)
    for (const { network } of players) network.reset()
    await clock.advance(30 * second)
    expect(outages()).toBe(0)
  })

  test('when just half of a node is lost', async () => {
    const { clock, tables, outages } = await club(2, 2, 2, 2)
    for (const { players } of tables) players[0].network.refuse()
    await clock.advance(70 * second)
    expect([tables.flatMap(({ kinds }) => kinds()), outages()]).toEqual([Array(4).fill('counted'), 0])
  })

  test('when one player loses many tabs, or a class closes its own', async () => {
    const { world, clock, outages } = await club(2)
    const tabs = Array.from({ length: 8 }, () => world.player('many'))
    const pupils = Array.from({ length: 8 }, (_, pupil) => world.player(`pupil${pupil}`))
    await clock.advance(second)
    for (const { network } of tabs) network.refuse()
    for (const { page } of pupils) page.signal('unloading')
    await clock.advance(30 * second)
    expect(outages()).toBe(0)
  })
})

test('when all are lost and two are back at once, the other two are excused', async () => {
  const { clock, players, kinds } = await club(4)
  for (const { network } of players.slice(0, 2)) network.reset()
  for (const { network } of players.slice(2)) network.refuse()
  await clock.advance(70 * second)
  expect(kinds()).toEqual(['excused', 'excused'])
})

test('a table that nobody comes back to waits ten minutes, excuses everyone, and ends', async () => {
  const { world, clock, players, kinds } = await club(4)
  for (const { network } of players) network.refuse()
  await clock.advance(660 * second)
  expect(kinds()).toEqual([])
  await clock.advance(10 * second)
  expect([kinds(), world.host.tables()]).toEqual([Array(4).fill('excused'), []])
})

test.each(['refuse', 'blackHole'])(
  'a proxy that lets one player in for a moment costs nobody the match (%s)',
  async (fault) => {
    const { clock, players, kinds, board } = await club(4)
    for (const { network } of players) network[fault]()
    await clock.advance(30 * second)
    players[0].network.heal()
    await clock.advance(8 * second)
    players[0].network[fault]()
    await clock.advance(100 * second)
    expect([kinds(), board().clock.pause?.by]).toEqual([[], 'outage'])
  },
)

test('one flapping line holds the seats of the rest for no longer than a pause', async () => {
  const { clock, players, kinds, outages } = await club(4)
  for (const { network } of players) network.refuse()
  for (let flaps = 0; flaps < 90; flaps++) {
    await clock.advance(5 * second)
    players[0].network.heal()
    await clock.advance(3 * second)
    players[0].network.refuse()
  }
  expect([kinds(), outages()]).toEqual([Array(3).fill('excused'), 1])
})

test('a second outage, after all came back, is one too', async () => {
  const { clock, players, outages } = await club(4)
  for (const change of ['refuse', 'heal', 'refuse']) {
    for (const { network } of players) network[change]()
    await clock.advance(10 * second)
  }
  expect(outages()).toBe(2)
})

test('hidden pages whose sockets outlive the outage end its pause by their beats', async () => {
  const { clock, players, board } = await club(2)
  for (const player of players) lockPhone(player)
  await clock.until(() => board().clock.pause, 20 * second)
  players[0].clock.thaw()
  await clock.until(() => !board().clock.pause, 10 * second)
})
