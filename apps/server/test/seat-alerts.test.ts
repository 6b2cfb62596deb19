import { tinyTable } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'
import { AlertTimers, seatAlerts } from '../src/features/push/seat-alerts.ts'

/** A ranked table, where it is Ann's turn. Each alert is noted with the seconds for which it stays true. */
async function followedTable() {
  const table = await tinyTable()
  const raised = []
  const timers = new AlertTimers(table.clock, ({ account, alert, until }) =>
    raised.push(`${account} ${alert.kind} ${Math.round((until - table.clock.now()) / 1000)}`),
  )
  table.bob.client.subscribe(() => timers.follow('table', seatAlerts(table.bob.view.board)))
  return { ...table, raised }
}

test('a hidden player is told of one turn, not of those that the stand-in takes, and once before the total runs out', async () => {
  const { ann, bob, clock, raised, stored } = await followedTable()
  bob.playOn(15_000)
  ann.page.signal('hidden')
  await clock.until(() => stored('abandoned').length > 0, 600_000)
  expect(raised).toEqual(['ann turn 20', 'ann seat_at_risk 30'])
})

test('a player who is looking is told nothing, though their clock runs out', async () => {
  const { bob, clock, raised, stored } = await followedTable()
  bob.playOn(15_000)
  await clock.until(() => stored('abandoned').length > 0, 600_000)
  expect(raised).toEqual([])
})

test('a player who has dropped is warned, unless they are back before that', async () => {
  const { ann, bob, clock, raised, converged } = await followedTable()
  bob.playOn(15_000)
  ann.network.refuse()
  await clock.advance(20_000)
  ann.network.heal()
  ann.playOn(15_000)
  await converged([ann])
  await clock.advance(60_000)
  expect(raised).toEqual([])

  ann.network.refuse()
  await clock.advance(59_000)
  expect(raised).toEqual(['ann seat_at_risk 30'])
})
