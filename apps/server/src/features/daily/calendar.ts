import type { Instant } from '@seatkeeper/protocol'

const second = 1_000
/** Longer than any day that a change of the clocks has made. */
const longestDay = 50 * 3_600 * second

/** The days of one time zone, whichever zone the process is in. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat

  constructor(timeZone: string) {
    this.format = new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' })
  }

  /** Such as 2026-03-29. Later days sort later. */
  dayAt(instant: Instant): string {
    const parts = this.format.formatToParts(instant)
    return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-')
  }

  /** When the date next changes. It is searched for, since a day need not have 24 hours, nor begin at 0:00. */
  endOfDay(instant: Instant): Instant {
    const today = this.dayAt(instant)
    let [before, after] = [Math.floor(instant / second), Math.ceil((instant + longestDay) / second)]
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2)
      if (this.dayAt(middle * second) > today) after = middle
      else before = middle
    }
    return after * second
  }
}
