import { hearts } from '@seatkeeper/hearts/rules'
import { defaultPolicy } from '@seatkeeper/protocol'
import { apply, decide, open, rulesFor } from '@seatkeeper/table'
import { expect, test } from 'vitest'
import { framesOf } from '../src/replay/frames.ts'

test('a socket’s close and its page’s beacon are shown as one drop', () => {
  const context = { now: 1, random: () => 0, latencies: [] }
  const options = { target: 100, queenBreaksHearts: false, jackOfDiamonds: false }
  const rules = rulesFor(defaultPolicy, 'casual')
  const setup = { id: 'table', mode: 'casual', code: null, rules, options, botLevel: 'simple' }
  const steps = [open(hearts, { setup, players: [{ account: 'ada', name: 'Ada' }], startNow: true }, context)]
  let state = apply(hearts, null, steps[0])
  for (const input of [
    { type: 'connect', seat: 0, holder: { login: 'ada', page: 'first' }, claim: 'load', hidden: false },
    { type: 'drop', seat: 0, reason: 'socket_error', lastHeard: 1 },
    { type: 'closing', account: 'ada', page: 'first' },
  ]) {
    steps.push(decide(hearts, state, input, context))
    state = apply(hearts, state, steps.at(-1))
  }

  const reasons = (events) => events.filter(({ type }) => type === 'dropped').map(({ reason }) => reason)
  expect(reasons(steps.slice(1).flatMap(({ events }) => events))).toEqual(['socket_error', 'page_closed'])
  const [first, ...later] = framesOf(hearts, steps).map(({ happenings }) => happenings)
  expect(first.map(({ type }) => type)).toEqual(['dealt'])
  expect(reasons(later.flat())).toEqual(['socket_error'])
})
