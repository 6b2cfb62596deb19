import { describe, expect, test } from 'vitest'
import { hostSeat } from '../src/index.ts'
import { Bench, minute, privateTable, second, waitingRoom } from './bench.ts'

test('the host starts once the others are ready, and bots take the empty seats', () => {
  const table = waitingRoom()
  expect(table.act(1, 'start')).toEqual({ refused: 'host_only' })
  expect(table.act(0, 'start')).toEqual({ refused: 'players_not_ready' })
  table.act(1, 'ready', { ready: true })
  table.act(0, 'start')
  expect(table.board.seats.map(({ kind }) => kind)).toEqual(['human', 'human', 'bot', 'bot'])
  expect(table.effects.map(({ type }) => type)).toEqual(['started', 'dealt_in', 'dealt_in'])
  expect(table.act(0, 'start')).toEqual({ refused: 'wrong_phase' })
})

test('of two who ask for the last seat one is told, and asking twice seats nobody twice', () => {
  const table = waitingRoom({ humans: 3 })
  expect([table.sit('ann'), table.sit('bo'), table.sit('ann')]).toEqual([
    undefined,
    { refused: 'table_full' },
    undefined,
  ])
  expect(table.events('seated')).toHaveLength(4)
})

test('new settings undo readiness, and a ready meant for the old ones is stale', () => {
  const table = waitingRoom({ humans: 3 })
  table.act(1, 'ready', { ready: true })
  const late = table.command(2, { type: 'ready', ready: true })
  table.act(0, 'configure', { choices: { decision: 10 * minute, botLevel: 'advanced', options: { hands: 1 } } })
  expect(table.board).toMatchObject({
    botLevel: 'advanced',
    options: { hands: 1 },
    rules: { limits: { decision: 600_000 } },
  })
  expect(table.seat(1).ready).toBe(false)
  expect(table.give(late)).toEqual({ refused: 'stale_decision' })
  expect(table.act(0, 'configure', { choices: { options: { hands: 0 } } })).toMatchObject({ refused: 'malformed' })
})

test('after 30 s of disconnection the seat is freed and the host changes, with no abandon', () => {
  const table = waitingRoom()
  table.drop(0)
  table.wait(30 * second - 1)
  expect(hostSeat(table.board)).toBe(0)
  table.wait(1)
  expect(hostSeat(table.board)).toBe(1)
  expect(table.effects).toEqual([{ type: 'seat_freed', account: 'p0' }])
  expect(table.state.exits).toEqual([{ account: 'p0', exit: { how: 'unseated', timedOut: true } }])
})

test('a host who switches apps keeps the room for five minutes and 30 s', () => {
  const table = waitingRoom()
  table.hide(0)
  table.drop(0)
  table.wait(5.5 * minute - 1)
  expect(hostSeat(table.board)).toBe(0)
  table.wait(1)
  expect(table.seat(0).kind).toBe('empty')
})

test('a room closes after 30 minutes, or when it empties', () => {
  const old = waitingRoom()
  old.wait(30 * minute - 1)
  expect(old.board.phase.kind).toBe('waiting')
  old.wait(1)
  const emptied = waitingRoom()
  for (const seat of [0, 1]) emptied.act(seat, 'stand_up')
  for (const table of [old, emptied]) {
    expect(table.board.phase).toEqual({ kind: 'ended', ending: { kind: 'closed' } })
    expect(table.effectsOf('seat_freed')).toHaveLength(2)
    expect(table.sit('ann')).toEqual({ refused: 'no_such_table' })
  }
})

test('a removed player cannot come back, and the host cannot remove themselves', () => {
  const table = waitingRoom()
  expect(table.act(0, 'remove', { account: 'p0' })).toEqual({ refused: 'forbidden' })
  table.act(0, 'remove', { account: 'p1' })
  expect(table.sit('p1')).toEqual({ refused: 'barred' })
})

test('standing up, when it arrives after the start, is no abandon', () => {
  const table = waitingRoom()
  table.act(1, 'ready', { ready: true })
  const late = table.command(1, { type: 'stand_up' })
  table.act(0, 'start')
  expect(table.give(late)).toEqual({ refused: 'wrong_phase' })
})

test('time away in the waiting room is not carried into the match', () => {
  const table = waitingRoom()
  table.act(1, 'ready', { ready: true })
  table.drop(1)
  table.wait(20 * second)
  table.act(0, 'start')
  expect(table.timeLeft(1)).toBe(300 * second)
})

describe('in mid-match', () => {
  test('someone with the invite knocks, and sits where the host says', () => {
    const table = privateTable({ humans: 2 })
    table.sit('ann')
    expect(table.sit('ann')).toEqual({ refused: 'awaiting_approval' })
    expect(table.act(1, 'admit', { account: 'ann', seat: 2 })).toEqual({ refused: 'host_only' })
    for (const seat of [1, 9])
      expect(table.act(0, 'admit', { account: 'ann', seat })).toEqual({ refused: 'table_full' })
    table.act(0, 'admit', { account: 'ann', seat: 2 })
    table.sit('ann')
    expect(table.board).toMatchObject({ knocks: [], seats: [{}, {}, { account: 'ann' }, { kind: 'bot' }] })
    expect(table.effects.at(-1)).toEqual({ type: 'dealt_in', seat: 2, account: 'ann' })
  })

  test('a declined knock stays declined', () => {
    const table = privateTable({ humans: 2 })
    table.sit('ann')
    table.act(0, 'decline', { account: 'ann' })
    expect(table.sit('ann')).toEqual({ refused: 'declined' })
  })

  test('a player takes their own seat back with a full total, and a repeat of their leaving changes nothing', () => {
    const table = privateTable({ humans: 2 })
    table.drop(1)
    table.wait(50 * second, [0])
    table.connect(1)
    const leave = table.command(1, { type: 'leave_match' })
    table.give(leave)
    table.wait(10 * second, [0])
    table.sit('p1')
    table.connect(1)
    table.give(leave)
    expect([table.presence(1), table.timeLeft(1)]).toEqual(['here', 300 * second])
  })

  test('a second abandon frees the account again, but is not recorded again', () => {
    const table = privateTable({ humans: 2 })
    table.act(1, 'leave_match')
    table.sit('p1')
    table.act(1, 'leave_match')
    expect([table.effectsOf('abandon').length, table.effectsOf('seat_freed').length]).toEqual([1, 2])
  })

  test('nobody joins, or returns to, a public table', () => {
    const table = new Bench({ humans: 3 })
    table.act(1, 'leave_match')
    for (const account of ['p1', 'ann']) expect(table.sit(account)).toEqual({ refused: 'private_only' })
  })
})
