import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromPacket, hashView, serverMessage, toCompactPacket, toPacket } from '../src/index.ts'

const reversed = (value) => {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(reversed)
  return Object.fromEntries(
    Object.entries(value)
      .toReversed()
      .map(([key, member]) => [key, reversed(member)]),
  )
}

test('a hash outlasts the wire and the order of keys', () => {
  const sameAfterTravel = (value) => {
    const view = { value, absent: undefined, list: [undefined, Infinity] }
    expect(hashView(reversed(JSON.parse(JSON.stringify(view))))).toBe(hashView(view))
  }
  fc.assert(fc.property(fc.jsonValue(), sameAfterTravel), { numRuns: 500 })
})

test('views that differ a little hash differently', () => {
  const small = [null, true, false, 0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, '', '0', '1', 'QS', 'SQ', [], {}]
  const pairs = small.flatMap((a) => small.flatMap((b) => [[a, b], [[a], b], { a, b }, { a: { b }, c: a }]))
  expect(new Set(pairs.map((view) => hashView(view))).size).toBe(pairs.length)
})

test.each([
  [
    { type: 'step', seq: 4, at: 9, events: [{ type: 'moved', seat: 2, game: 'QS' }], confirms: 7 },
    '["move",4,9,2,"QS",7]',
  ],
  [{ type: 'step', seq: 4, at: 9, events: [{ type: 'moved', seat: 0, game: 0 }] }, '["move",4,9,0,0]'],
  [{ type: 'step', seq: 4, at: 9, events: [{ type: 'resumed' }] }, '["step",4,9,[{"type":"resumed"}]]'],
  [
    { type: 'beat', sentAt: 3, serverTime: 9, stalled: false, table: { seq: 4, hash: 'h', latencies: [1, null] } },
    '["beat",3,9,4,"h",[1,null]]',
  ],
  [
    { type: 'beat', sentAt: 3, serverTime: 9, stalled: true, table: { seq: 4, hash: 'h', latencies: [] } },
    '["beat",{"sentAt":3,"serverTime":9,"stalled":true,"table":{"seq":4,"hash":"h","latencies":[]}}]',
  ],
  [{ type: 'stalled', stalled: true }, '["stalled",{"stalled":true}]'],
])('%j travels as %s', (message, text) => {
  expect(JSON.stringify(toPacket(message))).toBe(text)
  expect(serverMessage.parse(fromPacket(JSON.parse(text)))).toEqual(message)
})

test.each([
  [
    { type: 'step', seq: 4, at: 1_250, events: [{ type: 'moved', seat: 2, game: ['QS'] }], confirms: 7 },
    '[4,250,2,["QS"],7]',
  ],
  // The server's clock was set back.
  [{ type: 'step', seq: 4, at: 900, events: [{ type: 'resumed' }] }, '[4,-100,[{"type":"resumed"}]]'],
  [{ type: 'step', seq: 4, at: 1_000, events: [], confirms: 7 }, '[4,0,[],7]'],
  [{ type: 'stalled', stalled: true }, '["stalled",{"stalled":true}]'],
])('after a step at 1000, a compact %j travels as %s', (message, text) => {
  expect(JSON.stringify(toCompactPacket(message, 1_000))).toBe(text)
  expect(serverMessage.parse(fromPacket(JSON.parse(text), 1_000))).toEqual(message)
})
