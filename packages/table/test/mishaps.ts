import fc from 'fast-check'
import { minute, second } from './bench.ts'

/** All that can befall a table, apart from the players' own moves. Many are refused, which is part of the test. */
const mishaps = {
  drop: (table, seat) => table.drop(seat),
  fallSilent: (table, seat) => table.drop(seat, 'heartbeat_timeout', 10 * second),
  comeBack: (table, seat) => table.connect(seat),
  reload: (table, seat) => table.connect(seat, { page: `page-${table.board.seq}` }),
  hide: (table, seat) => table.hide(seat),
  show: (table, seat) => table.hide(seat, false),
  close: (table, seat) => table.close(seat),
  ready: (table, seat) => table.act(seat, 'ready', { ready: true }),
  start: (table, seat) => table.act(seat, 'start'),
  configure: (table, seat) => table.act(seat, 'configure', { choices: { decision: 5 * second } }),
  autoplay: (table, seat) => table.act(seat, 'autoplay', { on: true }),
  pause: (table, seat) => table.act(seat, 'pause'),
  resume: (table, seat) => table.act(seat, 'resume'),
  leave: (table, seat) => table.act(seat, 'leave_match'),
  sit: (table, seat) => table.sit(`p${seat}`),
  admit: (table, seat) => table.act(0, 'admit', { account: `p${seat}`, seat }),
  kick: (table, seat) => table.give({ type: 'kick', account: `p${seat}`, reason: 'abuse' }),
  moderate: (table, seat) => table.give({ type: seat === 0 ? 'pause' : 'resume' }),
  restart: (table) => table.outage(minute),
  stall: (table) => table.outage(3 * second, 'stall'),
}

export const anyTable = fc.oneof(
  fc.record({ mode: fc.constantFrom('casual', 'ranked', 'tournament'), humans: fc.integer({ min: 1, max: 4 }) }),
  fc.record({
    mode: fc.constant('casual'),
    code: fc.constant('CODE'),
    humans: fc.integer({ min: 1, max: 4 }),
    startNow: fc.boolean(),
  }),
)

export const anyHistory = fc.array(
  fc.record({ mishap: fc.constantFrom(...Object.keys(mishaps)), seat: fc.nat(3), wait: fc.nat(8 * second) }),
  { minLength: 10, maxLength: 40 },
)

/** The history, and then two hours in which whoever is connected plays. A test may put in a function of its own. */
export function liveThrough(table, history) {
  const present = () => [0, 1, 2, 3].filter((seat) => table.seat(seat).presence?.kind === 'here')
  for (const { mishap, seat, wait } of history) {
    const befall = mishaps[mishap] ?? mishap
    befall(table, seat)
    table.wait(wait, present())
  }
  for (let rounds = 0; rounds < 120 * 12; rounds++) table.wait(5 * second, present())
}

/** The same small numbers on every call with the same seed. */
export function randomFrom(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 499 })
  let next = 0
  return (bound) => numbers[next++ % numbers.length] % bound
}

/** How many steps two tables sent a viewer before the first that differs. */
export function stepsAlike([one, other], viewer) {
  const differing = one.sent.get(viewer).findIndex((bytes, index) => bytes !== other.sent.get(viewer)[index])
  return differing < 0 ? one.steps.length : differing
}
