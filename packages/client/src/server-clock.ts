import type { Duration, Instant } from '@seatkeeper/protocol'
import type { LocalTime } from './timer.ts'

interface Sample {
  offset: Duration
  /** The true offset is within this of the measured one. */
  error: Duration
}

const samplesKept = 8

/** The server's clock, as estimated from the answers that carry its time. */
export class ServerClock {
  private samples: Sample[] = []
  private offset: Duration = 0

  sample(sentAt: LocalTime, answeredAt: LocalTime, serverTime: Instant): void {
    const error = Math.ceil((answeredAt - sentAt) / 2)
    const latest = { offset: serverTime - (sentAt + error), error }
    // Samples that contradict the latest are from before a sleep, or from another node.
    const agreeing = this.samples.filter((old) => Math.abs(old.offset - latest.offset) <= old.error + error + 1)
    this.samples = [...agreeing, latest].slice(-samplesKept)
    this.offset = this.samples.reduce((best, sample) => (sample.error <= best.error ? sample : best)).offset
  }

  instantOf(time: LocalTime): Instant {
    return time + this.offset
  }
}
