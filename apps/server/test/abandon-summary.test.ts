import { expect, test } from 'vitest'
import { summariseAbandon } from '../src/features/moderation/abandon-summary.ts'

const arrival = { state: 'disconnected', reason: 'no_show' }
const here = { state: 'connected' }
const silent = { state: 'disconnected', reason: 'heartbeat_timeout', latency: 900 }
const closed = { state: 'disconnected', reason: 'page_closed' }
const autoplay = { state: 'autoplay' }

function summary(spans, cause, { scores = [0, 0, 0, 0], claim = null } = {}) {
  const seats = scores.map((score) => ({ score, spans: [...spans, { state: 'gone' }] }))
  return summariseAbandon({ seats, lowestWins: true, marks: [] }, 0, cause, claim)
}

test.each([
  ['silent', [arrival, here, silent], 'disconnection', 1],
  ['closed', [arrival, here, silent, here, closed], 'disconnection', 2],
  ['no_show', [arrival], 'disconnection', 1],
  ['idle', [arrival, here, autoplay], 'total', 1],
  ['repeated', [arrival, here, autoplay, silent, here, closed], 'total', 2],
  ['left', [arrival, here, silent, here], 'left', 1],
])('an abandon is summed up as %s', (how, spans, cause, absences) => {
  expect(summary(spans, cause)).toMatchObject({ how, absences })
})

test('the latency is that of the last absence', () => {
  expect(summary([here, silent], 'disconnection').latency).toBe(900)
  expect(summary([here, silent, here, closed], 'disconnection').latency).toBeNull()
})

test.each([
  [[60, 20, 5, 0], { place: 'last', by: 40 }],
  [[2, 20, 5, 9], { place: 'first', by: 3 }],
  [[20, 20, 5, 0], null],
])('with the scores %j, the standing is %j', (scores, standing) => {
  expect(summary([here, closed], 'disconnection', { scores }).standing).toEqual(standing)
})

test('what the client claims does not change what the server saw', () => {
  const claim = { reason: 'network_change', attempts: 28, duration: 60_000 }
  expect(summary([here, closed], 'disconnection', { claim })).toMatchObject({ how: 'closed', claim })
})
