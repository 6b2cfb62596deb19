import { tinyTable } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

test('a tab that was offline when another took the seat does not win it back by retrying, only by a click', async () => {
  const { world, clock, ann, bob, converged } = await tinyTable()
  ann.network.refuse()
  const tab = world.player('ann')
  await converged([tab, bob])
  ann.network.heal()
  await clock.advance(15_000)
  expect(ann.snapshot.place).toMatchObject({ kind: 'elsewhere', heldBy: 'other_page' })
  expect(tab.snapshot.place.kind).toBe('seat')

  ann.client.playHere()
  await clock.until(() => ann.snapshot.place.kind === 'seat' && tab.snapshot.place.kind !== 'seat', 1000)
  await converged()
  expect(tab.snapshot.place).toMatchObject({ kind: 'elsewhere', heldBy: 'other_page' })
})

test('a kicked player is out at once, is told why, and is not seated by a reconnect', async () => {
  const { world, clock, table, ann, stored } = await tinyTable()
  await world.run(world.host.submit(table, { type: 'kick', account: 'ann', reason: 'Rude' }))
  const out = { kind: 'out', table, exit: { how: 'kicked', by: 'moderator', reason: 'Rude' } }
  await clock.advance(10)
  expect(ann.snapshot.place).toEqual(out)
  ann.network.reset()
  await clock.advance(1000)
  expect(ann.snapshot).toMatchObject({ state: 'connected', place: out })
  expect(stored('abandoned')).toEqual([])
})
