import { tinyGame, tinyTable, tinyWorld } from '@seatkeeper/testkit'
import { describe, expect, test } from 'vitest'

const faults = {
  restart: { begin: (world) => world.crash(), end: (world) => world.restart() },
  stall: { begin: (world) => world.hostClock.freeze(), end: (world) => world.hostClock.thaw() },
  database: { begin: ({ store }) => (store.fault = 'down'), end: ({ store }) => (store.fault = undefined) },
}

describe.each(Object.entries(faults))('ten minutes of a fault (%s)', (cause, { begin, end }) => {
  test('are told to the table before any deadline, so a player who had a second left comes back', async () => {
    const { world, clock, table, ann, bob, converged, stored } = await tinyTable()
    bob.playOn(5000)
    ann.network.refuse()
    await clock.advance(59_000)
    const began = clock.now()
    begin(world)
    await clock.advance(600_000)
    await end(world)
    await clock.until(() => stored('fault').length > 0)
    // A step may have been on its way to the store before the fault could be known.
    const first = world.store.entries(table).find(({ step }) => step.at >= began + 1000)
    expect(first.step.events[0]).toEqual({ type: 'fault', cause })

    ann.network.heal()
    await clock.advance(10_000)
    for (const { client } of [ann, bob]) client.reconnectNow()
    await converged()
    expect(stored('abandoned')).toEqual([])
    expect(ann.snapshot.place.kind).toBe('seat')
  })

  test('excuse a tournament player who never returns', async () => {
    const { world, clock, ann, bob, stored } = await tinyTable({ mode: 'tournament' })
    begin(world)
    ann.close()
    await clock.advance(600_000)
    await end(world)
    bob.client.reconnectNow()
    bob.playOn(5000)
    await clock.until(() => stored('abandoned').length > 0)
    expect(stored('abandoned')).toMatchObject([{ seat: 0, kind: 'excused' }])
  })
})

test('a stall shorter than 2 s is no fault, and brings no grace', async () => {
  const { world, clock, stored } = await tinyTable()
  world.hostClock.freeze()
  await clock.advance(1700)
  world.hostClock.thaw()
  await clock.advance(1000)
  expect(stored('fault')).toEqual([])
})

test.each([
  [
    'game',
    {
      game: {
        ...tinyGame,
        decide: (state, ...rest) => (state.options.hands === 7 ? JSON.parse('bug') : tinyGame.decide(state, ...rest)),
      },
    },
  ],
  ['bot', { bot: () => Promise.reject(new Error('bug')) }],
  ['bot, by choosing an illegal move,', { bot: () => -1 }],
])('a table whose %s throws is void, alone, and nobody is blamed', async (_, broken) => {
  const world = tinyWorld(broken)
  const sound = await tinyTable({ options: { hands: 1, cards: 3 } }, world, ['cy', 'di'])
  const { table, ann, converged, stored } = await tinyTable({ options: { hands: 7 } }, world)
  ann.client.act({ type: 'autoplay', on: true })
  await world.clock.until(() => ann.snapshot.place.kind === 'result')
  await converged()
  expect(stored('ended')).toMatchObject([{ ending: { kind: 'void', by: 'error' } }])
  expect(stored('abandoned')).toEqual([])
  expect(world.store.entries(table).at(-1).effects).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: 'ended', reason: expect.stringMatching(/bug|refused/) }),
      { type: 'seat_freed', account: 'ann' },
      { type: 'seat_freed', account: 'bob' },
    ]),
  )

  for (const player of [sound.ann, sound.bob]) player.playOn()
  await world.clock.until(() => sound.ann.snapshot.place.kind === 'result')
  expect(sound.stored('ended')).toMatchObject([{ ending: { kind: 'finished' } }])
})

test.each([
  [59_900, 'seat', 0],
  [60_000, 'out', 1],
])(
  'a player who tries after %i ms is in the place "%s", never both seated and penalised',
  async (away, kind, abandons) => {
    const { clock, ann, bob, stored } = await tinyTable()
    bob.playOn(5000)
    ann.network.refuse()
    await clock.advance(away)
    ann.network.heal()
    ann.client.reconnectNow()
    await clock.advance(5000)
    expect(ann.snapshot.place.kind).toBe(kind)
    expect(stored('abandoned')).toHaveLength(abandons)
  },
)

test('an ended table leaves no timer, and a stopped host none at all', async () => {
  const { world, clock, ann, bob } = await tinyTable()
  for (const { client } of [ann, bob]) client.act({ type: 'leave_match' })
  await clock.advance(1000)
  expect(world.host.tables()).toEqual([])
  // The watchdog's pulse.
  expect(world.hostClock.pending).toBe(1)
  await world.run(world.host.stop())
  for (const player of [ann, bob]) player.close()
  await clock.advance(100)
  expect(clock.pending).toBe(0)
})

test.for([
  ['in mid-match', { hands: 1, cards: 20 }, 'void'],
  ['at the last move', { hands: 1, cards: 1 }, 'finished'],
])(
  'a game that throws in showing itself %s frees its table, whose players are told how it ended',
  async ([, options, kind]) => {
    let isBroken = false
    const breakable =
      (name) =>
      (...args) => {
        if (isBroken) throw new Error('bug')
        return tinyGame[name](...args)
      }
    const world = tinyWorld({ game: { ...tinyGame, viewFor: breakable('viewFor'), eventFor: breakable('eventFor') } })
    const { clock, ann, bob, converged } = await tinyTable({ options }, world)
    ann.move()
    await converged()
    isBroken = true
    bob.move()
    await clock.advance(15_000)
    expect(world.host.tables()).toEqual([])
    for (const { view } of [ann, bob])
      expect(view).toMatchObject({ game: null, board: { phase: { ending: { kind } } } })
  },
)
