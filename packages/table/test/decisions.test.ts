import { describe, expect, test } from 'vitest'
import { botTurns } from '../src/index.ts'
import { Bench, second } from './bench.ts'

const everyone = [0, 1, 2, 3]
const think = 900

describe('a command', () => {
  test('is confirmed again when repeated, and changes nothing', () => {
    const table = new Bench()
    const command = table.command(0, { type: 'move', move: 3 })
    expect([table.give(command), table.give(command)]).toEqual([undefined, undefined])
    expect(table.state.game.played).toEqual([3])
  })

  test('is not played into a later trick once the stand-in has answered', () => {
    const table = new Bench()
    const offline = table.command(0, { type: 'move', move: 3 })
    table.drop(0)
    table.wait(9 * second, [1, 2, 3])
    table.connect(0)
    expect(table.board.decisions[0]).not.toBeNull()
    expect(table.give(offline)).toEqual({ refused: 'stale_decision' })
  })

  test.each([
    [1, 20, { refused: 'not_your_turn' }],
    [0, 20, { refused: 'illegal_move', detail: 'not_in_hand' }],
    [0, 'ace', { refused: 'malformed', detail: 'move' }],
  ])('from seat %i to play %j is refused, and does not end autoplay', (seat, move, refusal) => {
    const table = new Bench()
    table.act(seat, 'autoplay', { on: true })
    const before = table.state
    expect(table.act(seat, 'move', { move })).toEqual(refusal)
    expect(table.state).toBe(before)
  })

  test('for another table is refused', () => {
    const table = new Bench()
    const input = table.command(0, { type: 'leave_match' })
    expect(table.give({ ...input, command: { ...input.command, table: 'other' } })).toEqual({ refused: 'not_seated' })
  })
})

test.each([
  [300, 300],
  [4000, 1000],
])('with a latency of %i ms a decision expires %i ms late', (latency, allowance) => {
  const table = new Bench()
  table.latencies[0] = latency
  table.wait(20 * second + allowance - 1)
  expect(table.events('expired')).toEqual([])
  table.wait(1)
  expect(table.events('expired')).toEqual([{ type: 'expired', seat: 0 }])
})

test.each([
  ['their move', (table) => table.play(0)],
  ['"I\'m back"', (table) => table.act(0, 'autoplay', { on: false })],
  ['the page becoming visible', (table) => table.hide(0, false)],
  ['reconnecting while visible', (table) => table.connect(0)],
])('autoplay ends with %s', (_way, comeBack) => {
  const table = new Bench()
  table.hide(0)
  table.wait(20.5 * second)
  comeBack(table)
  expect(table.seat(0)).toMatchObject({ autoplaySince: null, spent: 500 })
})

describe('the stand-in', () => {
  test('plays once a disconnection is 5 s old, and tells only the player what it chose', () => {
    const table = new Bench()
    table.drop(0)
    table.wait(5 * second + think - 1)
    expect(table.state.game.played).toEqual([])
    table.wait(1)
    table.connect(0)
    expect([table.view(0).recap, table.view(1).recap]).toMatchObject([[{ move: 19 }], []])
    expect([0, 1].map((seat) => table.sent.get(seat).join().includes('"move":'))).toEqual([true, false])
    table.wait(5 * second, everyone)
    expect(table.view(0).recap).toEqual([])
  })

  test('is too late if the player came back while it was thinking', () => {
    const table = new Bench()
    table.drop(0)
    const [{ decision, level }] = botTurns(table.board)
    expect(level).toBe('intermediate')
    table.wait(5 * second)
    table.connect(0)
    table.wait(think)
    expect(table.give({ type: 'bot_move', seat: 0, decision, move: 3 })).toEqual({ refused: 'stale_decision' })
  })

  test('keeps an expired decision, so "I\'m back" cannot stall the table', () => {
    const table = new Bench()
    table.wait(20 * second)
    table.act(0, 'autoplay', { on: false })
    table.wait(think)
    expect(table.events('stood_in')).toHaveLength(1)
  })
})

describe('the next hand', () => {
  function betweenHands() {
    const table = new Bench({ options: { hands: 2, cards: 1 } })
    for (const seat of everyone) table.play(seat)
    return table
  }

  test('starts after 10 s', () => {
    const table = betweenHands()
    table.act(0, 'ready', { ready: true })
    table.wait(10 * second - 1)
    expect(table.board.phase.kind).toBe('between')
    table.wait(1)
    expect(table.board.phase.kind).toBe('playing')
  })

  test('starts when every human present is ready, but waits out a reload', () => {
    const table = betweenHands()
    table.drop(3)
    for (const seat of [0, 1, 2]) table.act(seat, 'ready', { ready: true })
    table.wait(5 * second - 1)
    expect(table.board.phase.kind).toBe('between')
    table.wait(1)
    expect(table.board.phase.kind).toBe('playing')
  })
})
