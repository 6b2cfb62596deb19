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

/** For the server, whose instants are stored and must mean the same after a restart. */
export const wallClock: Clock = { now: () => Date.now(), after }

/** For the client: a device's wall clock can be wrong, and can jump. */
export const steadyClock: Clock = { now: () => Math.round(performance.now()), after }
