import { setImmediate as promisesSettle } from 'node:timers/promises'
import type { Cancel, Clock, Duration } from '@seatkeeper/protocol'

interface Timer {
  at: number
  run(): void
}

/** Time that moves only when told to. Timers fire in order, and promises settle after each. */
export class VirtualClock implements Clock {
  /** Soonest first; among equals, oldest first. */
  private readonly timers: Timer[] = []

  constructor(private time = 1_800_000_000_000) {}

  now(): number {
    return this.time
  }

  after(delay: Duration, run: () => void): Cancel {
    const timer = { at: this.time + Math.max(0, Math.ceil(delay)), run }
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer)
    return () => {
      const index = this.timers.indexOf(timer)
      if (index >= 0) this.timers.splice(index, 1)
    }
  }

  get pending(): number {
    return this.timers.length
  }

  async advance(duration: Duration): Promise<void> {
    await this.runUntil(() => false, this.time + duration)
  }

  /** Stops at the first moment at which the condition holds, and resolves with how long that took. */
  async until(condition: () => unknown, within: Duration = 3_600_000): Promise<Duration> {
    const start = this.time
    if (await this.runUntil(condition, start + within)) return this.time - start
    throw new Error(`Still false after ${within} virtual ms: ${String(condition)}`)
  }

  private async runUntil(condition: () => unknown, end: number): Promise<boolean> {
    for (await promisesSettle(); !condition(); await promisesSettle()) {
      const [timer] = this.timers
      if (!timer || timer.at > end) {
        this.time = end
        return false
      }
      this.timers.shift()
      this.time = timer.at
      timer.run()
    }
    return true
  }
}
