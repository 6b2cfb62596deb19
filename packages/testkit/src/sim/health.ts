import type { Clock, Duration, Instant } from '@seatkeeper/protocol'

export interface Span {
  from: Instant
  /** `Infinity` while it lasts. */
  to: Instant
}

/** What was really done to the server, which the checks hold against what the server made of it. */
export class Health {
  /** The times in which the server was certainly at fault. */
  readonly faults: Span[] = []
  /** By how much the server's reading of time may differ from the truth. */
  blur: Duration = 0
  everTroubled = false
  /** How far ahead the server's clock has been set, now and before the last setting. */
  private ahead = { now: 0, before: 0 }
  private troubles = 0
  private lastTrouble: Instant = 0

  constructor(private readonly clock: Clock) {}

  /** `Infinity` during any trouble, even one too short to be a fault. */
  get calmSince(): Instant {
    return this.troubles > 0 ? Infinity : this.lastTrouble
  }

  get isCalm(): boolean {
    return this.troubles === 0
  }

  /** Returns the function that ends the trouble. */
  trouble(): () => void {
    this.troubles++
    this.everTroubled = true
    return () => {
      this.troubles--
      this.lastTrouble = this.clock.now()
    }
  }

  clockSet(by: Duration): void {
    this.ahead = { now: this.ahead.now + by, before: this.ahead.now }
  }

  /** When it really was that the server's clock lately read this. */
  trueTime(reading: Instant): Instant {
    const [latest, earlier] = [reading - this.ahead.now, reading - this.ahead.before]
    return Math.abs(latest - this.clock.now()) <= Math.abs(earlier - this.clock.now()) ? latest : earlier
  }

  fault(from: Instant, to: Instant): Span {
    const span = { from, to }
    if (to > from) this.faults.push(span)
    return span
  }
}

/** How much time lies in one of `spans` and in none of `except`. */
export function timeIn(spans: Span[], except: Span[]): Duration {
  const edges = [...spans, ...except].flatMap(({ from, to }) => [from, to]).sort((a, b) => a - b || 0)
  const holds = (list: Span[], at: Instant) => list.some(({ from, to }) => from <= at && at < to)
  return edges.reduce(
    (sum, at, i) => (holds(spans, at) && !holds(except, at) ? sum + (edges[i + 1] ?? at) - at : sum),
    0,
  )
}
