import { type Duration, type LineQuality, lineQuality, slowRoundTrip } from '@seatkeeper/protocol'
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

  /** Whether an answer that took this long would make the grade fall. */
  isWorse(roundTrip: Duration): boolean {
    return lineQuality.options.indexOf(this.gradeOf(roundTrip)) > lineQuality.options.indexOf(this.quality)
  }

  answered(roundTrip: Duration, now: LocalTime): void {
    const grade = this.gradeOf(roundTrip)
    this.roundTrips = [...this.roundTrips, roundTrip].slice(-roundTripsKept)
    if (grade === 'poor') return this.missed(now)
    if (grade === 'fair') this.fairUntil = Math.max(this.fairUntil, now + riseAfter)
    this.quality = now < this.poorUntil ? 'poor' : now < this.fairUntil ? 'fair' : 'good'
  }

  /** An answer is late, or lost. */
  missed(now: LocalTime): void {
    this.poorUntil = now + riseAfter
    this.fairUntil = now + 2 * riseAfter
    this.quality = 'poor'
  }

  private gradeOf(roundTrip: Duration): LineQuality {
    const jitter = Math.abs(roundTrip - (this.latest ?? roundTrip))
    const reaches = (limit: typeof poorFrom) => roundTrip >= limit.roundTrip || jitter >= limit.jitter
    return reaches(poorFrom) ? 'poor' : reaches(fairFrom) ? 'fair' : 'good'
  }
}
