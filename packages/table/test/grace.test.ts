import { describe, expect, test } from 'vitest'
import { Bench, minute, privateTable, second } from './bench.ts'

const everyone = [0, 1, 2, 3]
const kinds = (table) => table.effectsOf('abandon').map(({ kind }) => kind)

describe('after a fault', () => {
  test.each(['stall', 'database'])('by %s, clocks resume from the last stored step', (cause) => {
    const table = new Bench()
    table.wait(8 * second)
    table.hide(3)
    table.outage(10 * minute, cause)
    table.wait(12 * second - 1)
    expect([table.presence(0), table.events('expired')]).toEqual(['here', []])
    table.wait(1)
    expect(table.events('expired')).toHaveLength(1)
  })

  test('the disconnection restarts, the total covers it, and the stand-in waits 15 s', () => {
    const table = new Bench({ mode: 'tournament' })
    for (const duration of [25, 25]) {
      table.connect(0)
      table.drop(0)
      table.wait(duration * second, [1, 2, 3])
    }
    table.outage(3 * second, 'stall')
    expect([0, 1].map(table.timeLeft)).toEqual([30 * second, 60 * second])
    const stoodIn = table.events('stood_in').length
    table.wait(15 * second, [1, 2, 3])
    expect(table.events('stood_in')).toHaveLength(stoodIn)
    table.wait(15 * second - 1, [1, 2, 3])
    expect(table.events('stood_in').length).toBeGreaterThan(stoodIn)
    expect(kinds(table)).toEqual([])
    table.wait(1)
    expect(kinds(table)).toEqual(['excused'])
  })

  test('silence during it is not charged', () => {
    const table = new Bench()
    table.outage(30 * second, 'stall')
    table.drop(0, 'heartbeat_timeout', 30 * second)
    expect(table.timeLeft(0)).toBe(180 * second)
  })

  test('of ten minutes in a tournament, those who never return are excused', () => {
    const table = new Bench({ mode: 'tournament' })
    table.outage(10 * minute)
    expect(table.events('graced')).toHaveLength(1)
    table.connect(0)
    table.wait(5 * minute, [0])
    expect(kinds(table)).toEqual(['excused', 'excused', 'excused'])
  })

  test('a move ends the excuse, and "Leave match" never has one', () => {
    const table = new Bench()
    table.outage(3 * second, 'stall')
    table.act(1, 'leave_match')
    table.play(0)
    table.drop(0)
    table.wait(minute, [2, 3])
    expect(kinds(table)).toEqual(['counted', 'counted'])
  })
})

test('when nobody can reach a new table all are excused, but one who alone stays away is not', () => {
  const unreachable = new Bench({ arrive: false })
  unreachable.wait(10 * minute)
  expect(kinds(unreachable)).toEqual(everyone.map(() => 'excused'))
  const reachable = new Bench({ arrive: false })
  for (const seat of [1, 2, 3]) reachable.connect(seat)
  reachable.wait(minute, [1, 2, 3])
  expect(kinds(reachable)).toEqual(['counted'])
})

describe('a pause', () => {
  test('stops every clock, refuses moves, and ends by itself after 600 s', () => {
    const table = privateTable()
    table.drop(1)
    table.wait(10 * second)
    table.act(2, 'pause')
    expect([table.play(0), table.act(3, 'pause')]).toEqual([{ refused: 'paused' }, { refused: 'paused' }])
    table.wait(10 * minute - 1)
    expect(table.board.clock.pause).not.toBeNull()
    table.wait(20 * second)
    expect([table.events('expired'), table.events('graced'), table.timeLeft(1)]).toEqual([[], [], 270 * second + 1])
    table.wait(1)
    expect(table.events('expired')).toHaveLength(1)
  })

  test('is not used up by a fault', () => {
    const table = privateTable()
    table.act(0, 'pause')
    table.outage(20 * minute)
    table.wait(10 * minute - 1)
    expect(table.board.clock.pause).not.toBeNull()
    expect(table.timeLeft(0)).toBe(300 * second)
  })

  test('is for private tables, where anyone may resume, but only the pause that they saw', () => {
    expect(new Bench().act(0, 'pause')).toEqual({ refused: 'private_only' })
    const table = privateTable()
    table.act(0, 'pause')
    const late = table.command(1, { type: 'resume' })
    table.act(2, 'resume')
    table.act(0, 'pause')
    expect(table.give(late)).toEqual({ refused: 'stale_decision' })
  })

  test('by a moderator cannot be ended by a player, and is followed by grace', () => {
    const table = new Bench()
    table.give({ type: 'pause' })
    expect(table.act(0, 'resume')).toEqual({ refused: 'forbidden' })
    table.give({ type: 'resume' })
    table.drop(0)
    table.wait(minute, [1, 2, 3])
    expect(kinds(table)).toEqual(['excused'])
  })

  test('holds a private table while its only human is in the background, once', () => {
    const table = privateTable({ humans: 1 })
    table.hide(0)
    expect(table.board.clock.pause.by).toBe('background')
    table.hide(0, false)
    expect(table.board.clock.pause).toBeNull()
    table.hide(0)
    table.wait(20 * minute)
    expect(table.board.phase.ending).toEqual({ kind: 'void', by: 'deserted' })
  })

  test("for the background follows a moderator's, and never holds a public table", () => {
    const [lone, open] = [privateTable({ humans: 1 }), new Bench({ humans: 1 })].map((table) => {
      table.give({ type: 'pause' })
      table.hide(0)
      table.give({ type: 'resume' })
      return table.board.clock.pause?.by
    })
    expect([lone, open]).toEqual(['background', undefined])
  })
})
