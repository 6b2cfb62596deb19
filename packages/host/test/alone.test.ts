import { highCard } from '@seatkeeper/table/high-card'
import { tinyWorld } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

const minute = 60_000
const day = 24 * 60 * minute

/** Ann against bots, on her turn. */
async function alone(timed, code?) {
  const world = tinyWorld({ game: highCard(3) })
  const { clock } = world
  const table = await world.openTable(['ann'], { alone: { timed }, code, options: { hands: 20, cards: 10 } })
  const ann = world.player('ann')
  await clock.until(() => ann.isSettled && ann.snapshot.place.kind === 'seat')
  if (code) ann.client.act({ type: 'start' })
  await clock.until(() => ann.owesMove)
  const entries = () => world.store.entries(table)
  const count = (type) => entries().flatMap(({ step }) => step.events.filter((event) => event.type === type)).length
  const effects = () => entries().flatMap((entry) => entry.effects.map(({ type }) => type))
  const order = (given) => world.run(world.host.submit(table, given))
  return { world, clock, ann, count, effects, order, board: () => world.stored(table).board }
}

/** Days pass at once for a server that is down, where a running one would tick through them. */
async function sleepFor(world, duration) {
  world.crash()
  await world.clock.advance(duration)
  await world.restart()
}

function closeTab(player) {
  player.page.signal('hidden')
  player.page.signal('unloading')
}

test('with no clock, a player may think for as long as they like', async () => {
  const { clock, ann, count } = await alone(false)
  await clock.advance(20 * minute)
  expect([ann.owesMove, count('expired'), count('stood_in')]).toEqual([true, 0, 0])
})

test.each([
  ['closes the tab', closeTab],
  ['loses the network', (ann) => ann.network.blackHole()],
])('a player who %s finds the same hand the next day, and no warning', async (_, goAway) => {
  const { world, clock, ann, count, effects, board } = await alone(false)
  const { game } = ann.view
  goAway(ann)
  await clock.advance(20 * minute)
  ann.close()
  await sleepFor(world, day)

  const back = world.player('ann', { login: 'another device' })
  await clock.until(() => back.isSettled && back.owesMove, 1000)
  expect(back.view.game).toEqual(game)
  expect([count('stood_in'), board().clock.pause]).toEqual([0, null])
  expect(effects()).not.toContain('abandon')
})

test('with the clock on, the stand-in plays up to the limit, then the match waits, and the total is whole again', async () => {
  const { clock, ann, count, board } = await alone(true)
  ann.network.refuse()
  await clock.advance(2 * minute + 1000)
  const played = count('stood_in')
  await clock.advance(20 * minute)
  expect(played).toBeGreaterThan(0)
  expect([count('stood_in'), count('abandoned'), board().clock.pause.by]).toEqual([played, 0, 'alone'])

  ann.network.heal()
  await clock.until(() => ann.isSettled)
  expect(board()).toMatchObject({ clock: { pause: null }, seats: [{ spent: 0 }, {}, {}] })
})

test('a player who is connected and never moves is waited for too, until they resume', async () => {
  const { clock, ann, count, board } = await alone(true)
  await clock.until(() => board().clock.pause?.by === 'alone', 6 * minute)
  await clock.advance(100)
  ann.client.act({ type: 'resume' })
  await clock.advance(20_000)
  expect([board().clock.pause, board().seats[0].autoplaySince, count('abandoned')]).toEqual([null, null, 0])
})

test('turning the clock on gives a whole decision', async () => {
  const { clock, ann, count } = await alone(false)
  await clock.advance(5 * minute)
  ann.client.act({ type: 'timed', on: true })
  expect(await clock.until(() => count('expired') === 1)).toBeGreaterThanOrEqual(30_000)
})

test('after seven days it closes with no record, however often the server restarts', async () => {
  const { world, clock, ann, effects, board } = await alone(false)
  closeTab(ann)
  await clock.advance(minute)
  await sleepFor(world, 7 * day - 2 * minute)
  expect(board().phase.kind).toBe('playing')
  await clock.advance(2 * minute)
  expect(board().phase.ending).toEqual({ kind: 'closed' })
  expect(effects()).not.toContain('abandon')
})

test('it holds its account while it is played, and not once it has waited, until the next move', async () => {
  const { world, clock, ann, order, board } = await alone(false)
  const free = () => order({ type: 'free_account', account: 'ann' })
  expect(await free()).toEqual({ refused: 'already_seated' })
  async function awayAndBack() {
    ann.network.refuse()
    await clock.advance(1000)
    ann.network.heal()
    await clock.until(() => ann.isSettled && ann.owesMove)
  }
  await awayAndBack()
  ann.move()
  await clock.until(() => ann.isSettled)
  expect(await free()).toEqual({ refused: 'already_seated' })
  await awayAndBack()
  await free()
  expect([board().phase.ending, world.host.tables()]).toEqual([{ kind: 'closed' }, []])
})

test('when a friend joins, the rules of a private table begin, with a whole decision', async () => {
  const { world, clock, ann, count, order, board } = await alone(false, 'code')
  await clock.advance(5 * minute)
  const knock = () => order({ type: 'sit', player: { account: 'bob', name: 'bob' } })
  await knock()
  ann.client.act({ type: 'admit', account: 'bob', seat: 1 })
  await clock.until(() => ann.isSettled)
  await knock()
  world.player('bob').playOn(2000)
  expect(await clock.until(() => count('expired') === 1)).toBeGreaterThan(29_000)
  closeTab(ann)
  await clock.until(() => count('abandoned') === 1, 3 * minute)
  expect(board().seats[0].presence.kind).toBe('abandoned')
})
