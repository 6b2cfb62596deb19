import { tableTime } from '@seatkeeper/table'
import { tinyTable } from '@seatkeeper/testkit'
import { describe, expect, test } from 'vitest'

describe.each([
  ['back ten minutes', -600_000],
  ['forward an hour', 3_600_000],
])("the server's clock is set %s", (_, step) => {
  const timeLeft = ({ view: { board, you }, client }) =>
    board.decisions[you].since + board.rules.limits.decision - tableTime(board.clock, client.serverNow())

  test('and a player who was thinking has lost no time, by the server or on the screen', async () => {
    const { world, clock, ann, stored } = await tinyTable()
    await clock.advance(8000)
    world.hostClock.offset += step
    await clock.advance(500)
    expect(timeLeft(ann)).toBeGreaterThan(11_000)
    expect(timeLeft(ann)).toBeLessThanOrEqual(20_000)
    const shown = timeLeft(ann)
    expect(Math.abs((await clock.until(() => stored('expired').length > 0, 21_000)) - shown)).toBeLessThan(100)
  })

  test('and the stand-in goes on for someone away, whose absence ends after it began', async () => {
    const { world, clock, table, ann, bob, stored, converged } = await tinyTable()
    bob.playOn(3000)
    ann.network.refuse()
    await clock.advance(7000)
    world.hostClock.offset += step
    const before = stored('stood_in').length
    await clock.until(() => stored('stood_in').length > before + 1, 30_000)
    ann.network.heal()
    await converged()
    const [absence] = world.store
      .entries(table)
      .flatMap(({ effects }) => effects.filter(({ type }) => type === 'absence'))
    expect(absence.until).toBeGreaterThanOrEqual(absence.since)
    expect(stored('abandoned')).toEqual([])
  })

  test('and a move that was waiting for the database does not take the old time with it', async () => {
    const { world, clock, ann, bob, stored, converged } = await tinyTable()
    world.store.latency = 600
    ann.move()
    await clock.advance(50)
    bob.client.act({ type: 'autoplay', on: true })
    await clock.advance(50)
    world.hostClock.offset += step
    await clock.advance(5000)
    await converged()
    expect([stored('expired'), stored('abandoned')]).toEqual([[], []])
    expect(Math.abs(ann.view.board.at - world.hostClock.now())).toBeLessThan(5000)
  })
})
