import type { Duration } from './values.ts'

export type Cancel = () => void

/** Time as the host and the client see it. Tests and the simulation inject their own. */
export interface Clock {
  /** Whole milliseconds. */
  now(): number
  after(delay: Duration, run: () => void): Cancel
}

const longestTimer = 2 ** 31 - 1

function after(delay: Duration, run: () => void): Cancel {
  const timer = setTimeout(run, Math.min(Math.max(delay, 0), longestTimer))
  return () => clearTimeout(timer)
}

// Node's, whose types a browser's code does not have.
declare function setImmediate(run: () => void): unknown
declare function clearImmediate(immediate: unknown): void

/** For the server, whose instants are stored and must mean the same after a restart. */
export const wallClock: Clock = {
  now: () => Date.now(),
  after(delay, run) {
    if (delay > 0) return after(delay, run)
    // The shortest timer takes a millisecond, which is as long as a commit.
    const immediate = setImmediate(run)
    return () => clearImmediate(immediate)
  },
}

/** The two clocks are read a moment apart, and one may be slewed. */
const leastSleep = 1_000
let last = { steady: performance.now(), wall: Date.now() }
let slept = 0

/**
 * For the client. A device's wall clock can be wrong and can jump, and its steady one can stop while it sleeps. So this
 * goes by whichever has moved further: a countdown may then show too little, and never too much.
 */
export const steadyClock: Clock = {
  now() {
    const now = { steady: performance.now(), wall: Date.now() }
    const unseen = now.wall - last.wall - (now.steady - last.steady)
    if (unseen > leastSleep) slept += unseen
    last = now
    return Math.round(now.steady + slept)
  },
  after,
}
