import { defaultPolicy } from '@seatkeeper/protocol'
import { describe, expect, test } from 'vitest'
import { apply, penaltyFor, rulesFor } from '../src/index.ts'
import { Bench, minute, privateTable, second } from './bench.ts'

const short = { options: { hands: 1, cards: 3 } }

test('leavers are placed below those who stayed, the earliest last, and the stand-in finishes for them', () => {
  const table = new Bench(short)
  table.act(3, 'leave_match')
  table.give({ type: 'kick', account: 'p2', reason: 'abuse' })
  table.wait(minute, [0, 1])
  expect(table.board.phase.ending.standings.map(({ score, place }) => [score, place])).toEqual([
    [0, 1],
    [0, 1],
    [0, 3],
    [3, 4],
  ])
  expect(table.effectsOf('ended')[0].players.map(({ status }) => status)).toEqual([
    'stayed',
    'stayed',
    'kicked',
    'abandoned',
  ])
  expect(table.effectsOf('abandon')).toMatchObject([{ account: 'p3', cause: 'left' }])
  expect(table.effectsOf('seat_freed').map(({ account }) => account)).toEqual(['p3', 'p2', 'p0', 'p1'])
})

test('an account is freed only after its abandon is recorded', () => {
  const table = new Bench()
  table.drop(0)
  table.wait(minute, [1, 2, 3])
  expect(table.effects.slice(-3).map(({ type }) => type)).toEqual(['absence', 'abandon', 'seat_freed'])
})

test('nobody abandons a match that ends first', () => {
  const table = new Bench(short)
  table.drop(0)
  table.wait(10 * minute, [1, 2, 3])
  expect(table.effectsOf('abandon')).toEqual([])
  expect(table.effectsOf('absence')).toMatchObject([{ ending: 'match_ended' }])
})

test('a table is void when its last human has gone, which harms nobody', () => {
  const table = new Bench({ humans: 2 })
  table.give({ type: 'kick', account: 'p0', reason: 'abuse' })
  table.act(1, 'leave_match')
  expect(table.board.phase.ending).toEqual({ kind: 'void', by: 'deserted' })
  expect(table.effectsOf('abandon')).toMatchObject([{ account: 'p1', kind: 'harmless' }])
})

test('voiding says who did it and why, and calls nothing in the game', () => {
  const table = new Bench()
  const { viewFor, eventFor } = table.game
  table.game = { viewFor, eventFor }
  table.give({ type: 'void', by: 'error', reason: 'it threw' })
  expect(table.effectsOf('ended')).toMatchObject([{ ending: { kind: 'void', by: 'error' }, reason: 'it threw' }])
  expect(table.effectsOf('seat_freed')).toHaveLength(4)
})

test.each([
  ['a private table', () => privateTable()],
  ['a table with no other human', () => new Bench({ humans: 1 })],
])('an abandon at %s is harmless', (_where, open) => {
  const table = open()
  table.act(0, 'leave_match')
  expect(table.effectsOf('abandon')).toMatchObject([{ kind: 'harmless' }])
})

test('a journal with a step missing is refused, and its time never runs backwards', () => {
  const table = new Bench()
  table.now -= 5 * second
  table.play(0)
  expect(table.steps.at(-1).at).toBe(table.steps[0].at)
  expect(() => apply(table.game, apply(table.game, null, table.steps[0]), table.steps[2])).toThrow('does not follow')
})

describe('the penalty rule', () => {
  const day = 24 * 60 * minute
  const at = 100 * day
  const earlier = (count) => Array.from({ length: count }, () => ({ at: at - day, kind: 'counted' }))
  const penalty = (mode, history, kind = 'counted') =>
    penaltyFor({ at, kind, mode }, history, rulesFor(defaultPolicy, mode))

  test.each([
    ['ranked', 0, 0, 50, 5 * minute],
    ['ranked', 1, 1, 50, 5 * minute],
    ['ranked', 2, 1, 50, 5 * minute],
    ['ranked', 3, 2, 100, 10 * minute],
    ['ranked', 4, 2, 100, 10 * minute],
    ['ranked', 5, 3, 250, 25 * minute],
    ['tournament', 3, 2, 200, day],
    ['casual', 5, 3, 0, 0],
  ])('in %s after %i earlier abandons is level %i: %i points and %i ms', (mode, count, level, deduction, ban) => {
    expect(penalty(mode, earlier(count))).toMatchObject({ level, deduction, ban, disqualified: mode === 'tournament' })
  })

  test.each([
    [{ at: at - 7 * day + 1, kind: 'counted' }, 2],
    [{ at: at - 7 * day, kind: 'counted' }, 1],
    [{ at: at + 1, kind: 'counted' }, 1],
    [{ at, kind: 'pardoned' }, 1],
    [{ at, kind: 'excused' }, 1],
    [{ at, kind: 'harmless' }, 1],
  ])('with two that count and %j is level %i', (third, level) => {
    expect(penalty('ranked', [...earlier(2), third]).level).toBe(level)
  })

  test('gives a harmless abandon only a warning, and an excused one nothing', () => {
    expect(penalty('tournament', earlier(5), 'harmless')).toMatchObject({ deduction: 0, ban: 0, disqualified: false })
    expect(penalty('tournament', earlier(5), 'excused')).toBeNull()
  })
})
