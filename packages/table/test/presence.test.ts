import { describe, expect, test } from 'vitest'
import { deservesCheckpoint } from '../src/index.ts'
import { Bench, minute, second } from './bench.ts'

const others = [1, 2, 3]

describe.each([
  ['casual', 30, 120, 300],
  ['ranked', 20, 60, 180],
  ['tournament', 15, 30, 60],
])('%s', (mode, decision, disconnection, total) => {
  test(`a decision expires after ${decision} s, and autoplay abandons the seat ${total} s later`, () => {
    const table = new Bench({ mode })
    table.wait(decision * second - 1)
    expect(table.seat(0).autoplaySince).toBeNull()
    table.wait(total * second, others)
    expect(table.presence(0)).toBe('here')
    table.wait(1, others)
    expect(table.effectsOf('abandon')).toMatchObject([{ account: 'p0', mode, cause: 'total', kind: 'counted' }])
  })

  test(`a player back just before ${disconnection} s is seated, and one back at it has abandoned`, () => {
    const [early, late] = [-1, 0].map((margin) => {
      const table = new Bench({ mode })
      table.drop(0)
      table.wait(disconnection * second + margin, others)
      return [table.connect(0), table.effectsOf('abandon').map(({ cause }) => cause)]
    })
    expect(early).toEqual([undefined, []])
    expect(late).toEqual([{ refused: 'not_seated' }, ['disconnection']])
  })
})

test('after three drops of 55 s, the fourth abandons at 15 s', () => {
  const table = new Bench()
  for (let drops = 0; drops < 3; drops++) {
    table.drop(0)
    table.wait(55 * second, others)
    table.connect(0)
  }
  expect(table.timeLeft(0)).toBe(15 * second)
  table.drop(0)
  table.wait(15 * second - 1, others)
  expect(table.presence(0)).toBe('disconnected')
  table.wait(1, others)
  expect(table.seat(0).presence).toMatchObject({ kind: 'abandoned', cause: 'total' })
})

test('a silent drop runs from the last thing heard, and a closed socket from its close', () => {
  const table = new Bench()
  table.wait(10 * second)
  table.drop(1, 'heartbeat_timeout', 10 * second)
  table.drop(2, 'socket_error', 4 * second)
  expect([1, 2].map(table.timeLeft)).toEqual([170 * second, 180 * second])
})

test('a second of both autoplay and disconnection is spent once', () => {
  const table = new Bench()
  table.act(0, 'autoplay', { on: true })
  table.wait(10 * second, others)
  table.drop(0)
  table.wait(10 * second, others)
  table.connect(0, { hidden: true })
  table.wait(10 * second, others)
  expect(table.timeLeft(0)).toBe(150 * second)
})

test('a hidden page whose line flaps does not hold up its stand-in', () => {
  const table = new Bench()
  table.act(0, 'autoplay', { on: true })
  table.hide(0)
  for (let flap = 0; flap < 2; flap++) {
    table.drop(0)
    table.connect(0, { hidden: true })
    table.wait(second / 2)
  }
  expect([table.events('stood_in').length, table.timeLeft(0)]).toEqual([1, 179 * second])
})

test('replacing a live socket costs nothing, and stores nothing', () => {
  const table = new Bench()
  const { seq } = table.board
  table.wait(9 * second)
  table.connect(0, { claim: 'retry' })
  expect([table.board.seq, table.timeLeft(0)]).toEqual([seq, 180 * second])
})

test('an absence records what the server saw apart from what the client claims', () => {
  const table = new Bench()
  const since = table.now
  const report = { reason: 'network_change', attempts: 3, duration: 1 }
  table.latencies[0] = 80
  table.drop(0)
  table.wait(7 * second)
  table.connect(0, { report })
  expect(table.effectsOf('absence')).toMatchObject([
    {
      account: 'p0',
      since,
      until: table.now,
      reason: 'socket_error',
      ending: 'returned',
      latency: 80,
      report,
      standInMoves: ['19'],
    },
  ])
})

describe('the background', () => {
  test('a locked phone, back 100 s after its decision expired, has 80 s left', () => {
    const table = new Bench()
    table.hide(0)
    table.drop(0, 'heartbeat_timeout')
    table.wait(20 * second)
    expect(table.events('stood_in')).toEqual([])
    table.wait(100 * second, others)
    table.connect(0)
    expect([table.presence(0), table.timeLeft(0), table.seat(0).autoplaySince]).toEqual(['here', 80 * second, null])
  })

  test.each([
    ['before', ['hide', 'close', 'drop']],
    ['after', ['hide', 'drop', 'close']],
    ['ahead of the last beat and', ['close', 'hide', 'drop']],
  ])('a closing that arrives %s the drop cancels the allowance', (_order, inputs) => {
    const table = new Bench()
    for (const input of inputs) table[input](0)
    expect(table.seat(0).background).toBe(false)
    table.wait(minute - 1, others)
    expect(table.presence(0)).toBe('disconnected')
    table.wait(1, others)
    expect(table.presence(0)).toBe('abandoned')
  })

  test('a closing from a page that was replaced means nothing', () => {
    const table = new Bench()
    table.connect(0, { page: 'reloaded' })
    table.close(0)
    expect(table.presence(0)).toBe('here')
  })
})

describe('one seat', () => {
  test.each([
    ['ranked', { page: 'new', claim: 'load' }, undefined],
    ['ranked', { page: 'new', claim: 'click' }, undefined],
    ['ranked', { page: 'new', claim: 'retry' }, 'other_page'],
    ['ranked', { page: 'new', login: 'phone', claim: 'click' }, 'other_login'],
    ['ranked', { page: 'new', login: 'phone', claim: 'confirm' }, undefined],
    ['tournament', { page: 'new', claim: 'load' }, undefined],
    ['tournament', { page: 'new', login: 'phone', claim: 'confirm' }, 'other_login_in_tournament'],
  ])('in %s, %j is held off by %s', (mode, page, heldBy) => {
    const table = new Bench({ mode })
    table.drop(0)
    expect(table.connect(0, page)?.detail).toBe(heldBy)
    expect(table.presence(0)).toBe(heldBy ? 'disconnected' : 'here')
  })

  test.for(['running', 'paused'])(
    'at a %s table, another tab gets the seat 5 s after its page fell silent',
    (state) => {
      const table = new Bench({ mode: 'casual', code: 'ABCDEF' })
      if (state === 'paused') expect(table.act(0, 'pause')).toBeUndefined()
      table.drop(0)
      table.wait(4 * second)
      expect(table.connect(0, { page: 'other', claim: 'retry' })?.detail).toBe('other_page')
      table.wait(second)
      expect(table.connect(0, { page: 'other', claim: 'retry' })).toBeUndefined()
    },
  )

  test('a tab in sight gets the seat of one that was lost in the background, and a hidden tab does not', () => {
    const table = new Bench()
    table.hide(0)
    table.drop(0)
    expect(table.connect(0, { page: 'other', claim: 'retry', hidden: true })?.detail).toBe('other_page')
    expect(table.connect(0, { page: 'other', claim: 'retry' })).toBeUndefined()
  })

  test('a replaced page gets the seat again only by a click', () => {
    const table = new Bench()
    table.connect(0, { page: 'new' })
    const answers = ['retry', 'load', 'click'].map((claim) => table.connect(0, { claim })?.detail)
    expect(answers).toEqual(['other_page', 'other_page', undefined])
  })
})

test('of seats that drop one after another, only the first is worth a checkpoint', () => {
  const table = new Bench()
  const checkpointsAfterDrop = (seat) => {
    table.drop(seat)
    return deservesCheckpoint(table.steps.at(-1), table.state)
  }
  expect([0, 1].map(checkpointsAfterDrop)).toEqual([true, false])
  for (const seat of [0, 1]) table.connect(seat)
  expect(checkpointsAfterDrop(2)).toBe(true)
})
