import type { Cancel, Clock, Duration } from '@seatkeeper/protocol'

/** One process's share of a clock. It can read another time, and its timers can be frozen or lost. */
export class ProcessClock implements Clock {
  private readonly timers = new Set<Cancel>()
  private overdue: (() => void)[] | undefined

  constructor(
    private readonly clock: Clock,
    /** Added to every reading. Changing it makes the clock jump. */
    public offset: Duration = 0,
  ) {}

  now(): number {
    return this.clock.now() + this.offset
  }

  after(delay: Duration, run: () => void): Cancel {
    const fire = () => {
      if (this.timers.delete(cancel)) run()
    }
    const cancelUnderlying = this.clock.after(delay, () => this.whenRunning(fire))
    const cancel = () => {
      this.timers.delete(cancel)
      cancelUnderlying()
    }
    this.timers.add(cancel)
    return cancel
  }

  get pending(): number {
    return this.timers.size
  }

  /** Runs it now, or at the thaw. */
  whenRunning(run: () => void): void {
    if (this.overdue) this.overdue.push(run)
    else run()
  }

  freeze(): void {
    this.overdue ??= []
  }

  thaw(): void {
    const overdue = this.overdue ?? []
    this.overdue = undefined
    for (const run of overdue) run()
  }

  /** As when the process is killed. */
  cancelAll(): void {
    for (const cancel of this.timers) cancel()
  }
}
