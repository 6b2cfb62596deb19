import { tinyTable } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'

async function reloadedInTunnel() {
  const table = await tinyTable()
  const { ann, clock } = table
  ann.network.blackHole()
  await clock.until(() => ann.snapshot.outage?.shown)
  const before = ann.snapshot
  const lastKnown = JSON.parse(JSON.stringify(ann.client.lastKnown()))
  return { ...table, before, page: ann.reload({ lastKnown }) }
}

test('a page that is reloaded in a tunnel shows the last view at once, under the same countdown', async () => {
  const { page, before } = await reloadedInTunnel()
  expect(page.view).toEqual(before.place.view)
  expect(before.outage.countdownEndsAt).toBeGreaterThan(0)
  expect(page.snapshot.outage).toMatchObject({ shown: true, countdownEndsAt: before.outage.countdownEndsAt })
})

test('nothing is played on that view, and the server’s replaces it when the tunnel ends', async () => {
  const { page, ann, bob, clock, converged, stored } = await reloadedInTunnel()
  expect(() => page.move()).toThrow('did not take the move')
  await clock.until(() => stored('stood_in').length > 0)
  ann.network.heal()
  await converged([page, bob])
  expect(page.snapshot.outage).toBeUndefined()
  expect(stored('abandoned')).toEqual([])
})

test('a card that was played into the tunnel is not shown as played', async () => {
  const { ann } = await tinyTable()
  ann.network.blackHole()
  ann.move()
  expect(ann.owesMove).toBe(false)
  expect(ann.reload({ lastKnown: ann.client.lastKnown() }).owesMove).toBe(true)
})
