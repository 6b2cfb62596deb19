import type { Cancel, Duration, FaultCause, Instant } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { Committer } from './committer.ts'
import type { HostOptions } from './seams.ts'

const slowestPulse = 250

interface Watched {
  hasTables(): boolean
  /** The fault is over, and nothing has been judged since it began. */
  onFault(cause: FaultCause): void
  onStalled(stalled: boolean): void
  onPulse(now: Instant): void
}

/** Notices the server's own faults, a frozen process, a silent database or a clock that jumps, before anyone can be blamed for them. */
export class Watchdog<G extends GameTypes> {
  readonly committer: Committer<G>
  /** The database has been silent for too long. Tables wait. */
  stalled = false
  private awakeAt: Instant
  private cancelPulse: Cancel
  private readonly stall: Duration

  constructor(
    private readonly options: HostOptions<G>,
    private readonly watched: Watched,
  ) {
    this.committer = new Committer(options, () => this.answered())
    this.stall = options.policy.faults.stall
    this.awakeAt = options.clock.now()
    this.cancelPulse = this.schedulePulse()
  }

  /** The time. All that judges reads it here, so a freeze is found by whichever callback wakes first. */
  now(): Instant {
    const now = this.options.clock.now()
    const slept = now - this.awakeAt
    this.awakeAt = now
    if (Math.abs(slept) >= this.stall) {
      // The database was not slow: nobody was listening.
      this.committer.unansweredSince &&= now
      this.committer.lastSentAt = Math.min(this.committer.lastSentAt, now)
      this.watched.onFault(slept > 0 ? 'stall' : 'clock')
    }
    return now
  }

  stop(): Promise<void> {
    this.cancelPulse()
    return this.committer.stop()
  }

  private schedulePulse(): Cancel {
    return this.options.clock.after(Math.ceil(Math.min(slowestPulse, this.stall / 4)), () => {
      this.cancelPulse = this.schedulePulse()
      const now = this.now()
      this.watchDatabase(now)
      this.watched.onPulse(now)
    })
  }

  private watchDatabase(now: Instant): void {
    const { unansweredSince, lastSentAt } = this.committer
    if (unansweredSince !== undefined) {
      if (now - unansweredSince >= this.stall) this.setStalled(true)
    } else if (now - lastSentAt >= this.stall / 2 && this.watched.hasTables()) {
      // Players cannot return while the database is down, so an outage must be noticed at quiet tables too.
      void this.committer.commit()
    }
  }

  private answered(): void {
    const now = this.now()
    if (now - (this.committer.unansweredSince ?? now) < this.stall && !this.stalled) return
    this.watched.onFault('database')
    this.setStalled(false)
  }

  private setStalled(stalled: boolean): void {
    if (this.stalled === stalled) return
    this.stalled = stalled
    this.watched.onStalled(stalled)
  }
}
