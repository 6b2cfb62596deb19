import { type Duration, type LineQuality, slowRoundTrip } from '@seatkeeper/protocol'
import type { LocalTime } from './timer.ts'

const roundTripsKept = 5
const poorFrom = { roundTrip: 1_000, jitter: 500 }
const fairFrom = { roundTrip: slowRoundTrip, jitter: 150 }
/** The grade rises one step for each such time without a bad sign. */
const riseAfter: Duration = 15_000

/** Grades a line by its answers. The grade falls at once and rises slowly, so that it does not flicker. */
export class LineMeter {
  quality: LineQuality = 'good'
  private roundTrips: Duration[] = []
  private poorUntil: LocalTime = -Infinity
  private fairUntil: LocalTime = -Infinity

  get latest(): Duration | undefined {
    return this.roundTrips.at(-1)
  }

  get longest(): Duration {
    return Math.max(0, ...this.roundTrips)
  }

  /** The median, which one slow answer does not move. */
  get usual(): Duration {
    return this.roundTrips.toSorted((a, b) => a - b)[(this.roundTrips.length - 1) >> 1] ?? 0
  }

  answered(roundTrip: Duration, now: LocalTime): void {
    const jitter = Math.abs(roundTrip - (this.latest ?? roundTrip))
    this.roundTrips = [...this.roundTrips, roundTrip].slice(-roundTripsKept)
    const reaches = (limit: typeof poorFrom) => roundTrip >= limit.roundTrip || jitter >= limit.jitter
    if (reaches(poorFrom)) return this.missed(now)
    if (reaches(fairFrom)) this.fairUntil = Math.max(this.fairUntil, now + riseAfter)
    this.quality = now < this.poorUntil ? 'poor' : now < this.fairUntil ? 'fair' : 'good'
  }

  /** An answer is late, or lost. */
  missed(now: LocalTime): void {
    this.poorUntil = now + riseAfter
    this.fairUntil = now + 2 * riseAfter
    this.quality = 'poor'
  }
}
