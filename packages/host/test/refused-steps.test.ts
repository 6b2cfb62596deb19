import { tinyTable } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

/** Two tables that move in the same instant, and so share a commit. The store refuses the first one's steps. */
async function poisoned(refuses = (_entry) => true) {
  const bad = await tinyTable()
  const good = await tinyTable({}, bad.world, ['cat', 'dan'])
  bad.world.store.refuses = (entry) => entry.table === bad.table && refuses(entry)
  const card = bad.ann.move()
  good.ann.playOn(0)
  good.bob.playOn(500)
  await bad.clock.until(() => bad.ann.snapshot.stalled, 1000)
  return { bad, good, card, world: bad.world, clock: bad.clock }
}

test('a step that the store refuses stops its own table, and no other', async () => {
  const { bad, good, world, clock } = await poisoned()
  await clock.until(() => good.ann.snapshot.place.kind === 'result', 60_000)
  expect(good.stored('fault')).toEqual([])
  expect(good.ann.eventsOf('refused')).toEqual([])
  expect([world.host.stalled, world.host.whySetAside(bad.table)]).toEqual([false, 'The store refuses this step'])
  expect([bad.stored('moved'), bad.bob.snapshot.stalled]).toEqual([[], true])
})

test('once the store takes it, the move stands, and the wait is held against nobody', async () => {
  const { bad, world, clock } = await poisoned()
  await clock.advance(240_000)
  world.store.refuses = undefined
  await clock.until(() => bad.stored('fault').length > 0, 2000)
  await bad.converged()
  expect([bad.stored('moved').length, bad.stored('expired'), bad.bob.snapshot.stalled]).toEqual([1, [], false])
})

test('after five minutes the table is void, and its players are free', async () => {
  const { bad, clock } = await poisoned(({ step }) => step.events[0].type === 'moved')
  await clock.until(() => bad.bob.snapshot.place.kind === 'result', 310_000)
  expect(bad.bob.view.board.phase.ending).toEqual({ kind: 'void', by: 'error' })
})

test('a moderator need not wait that long, and no other order hangs', async () => {
  const { bad, world } = await poisoned(({ step }) => step.events[0].type === 'moved')
  expect(await world.host.submit(bad.table, { type: 'pause' })).toEqual({ refused: 'unavailable' })
  const board = await world.run(world.host.submit(bad.table, { type: 'void', by: 'moderator', reason: 'stuck' }))
  expect(board.phase.ending).toEqual({ kind: 'void', by: 'moderator' })
})

test('a table that cannot even be voided leaves the host as broken', async () => {
  const { bad, world, clock } = await poisoned()
  await clock.until(() => !world.host.stateOf(bad.table), 310_000)
  expect(world.observed).toContainEqual({ type: 'gone', table: bad.table, why: 'broken' })
})

test('a page that is loaded meanwhile is told why it waits, and does not dial again', async () => {
  const { bad, world, clock } = await poisoned()
  const page = world.player('bob')
  await clock.advance(60_000)
  expect(page.snapshot).toMatchObject({ stalled: true, outage: { attempt: 1 } })
  world.store.refuses = undefined
  await bad.converged([page])
  expect(page.snapshot.stalled).toBe(false)
})
