import type { Instant } from '@seatkeeper/protocol'
import type { Moment, Pause, TableClock, TableTime } from './model.ts'

// Every decision clock and budget is kept in table time. A pause or a fault then stops them all by changing one number.

export function tableTime(clock: TableClock, now: Instant): TableTime {
  return (clock.pause?.since ?? now) - clock.lost
}

/** When the table's clock will read `time`, if it runs on from `now`. */
export function instantOf(clock: TableClock, time: TableTime, now: Instant): Instant {
  return now + time - tableTime(clock, now)
}

/** An instant in the past. One from before the last stop counts from the restart, so stopped time is never charged. */
export function pastTableTime(clock: TableClock, instant: Instant): TableTime {
  return Math.max(tableTime(clock, instant), clock.runningSince)
}

export function restartClock(clock: TableClock, now: Instant): TableClock {
  const time = tableTime(clock, now)
  return { lost: now - time, runningSince: time, pause: null }
}

export function pauseClock(clock: TableClock, by: Pause['by'], { seq, at }: Moment): TableClock {
  return { ...restartClock(clock, at), pause: { by, seq, since: at } }
}

/** Takes the time from `from` to `to` out of every clock, a pause's own included. */
export function skipTime(clock: TableClock, from: Instant, to: Instant): TableClock {
  const gap = to - from
  return {
    lost: clock.lost + gap,
    runningSince: tableTime(clock, from),
    pause: clock.pause && { ...clock.pause, since: clock.pause.since + gap },
  }
}
