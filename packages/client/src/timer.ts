import type { Cancel, Clock, Duration } from '@seatkeeper/protocol'

/** Milliseconds on the client's own steady clock. Compare it only with that clock's `now()`. */
export type LocalTime = number

/** A timer that is this late was stopped with its page, and so was whatever would have heard an answer. */
const tolerableLateness: Duration = 500

/** A timer that is set at most once at a time. */
export class Timer {
  at: LocalTime | undefined
  private cancel: Cancel | undefined

  constructor(private readonly clock: Clock) {}

  set(at: LocalTime, run: (late: boolean) => void): void {
    this.clear()
    this.at = at
    this.cancel = this.clock.after(at - this.clock.now(), () => {
      this.at = undefined
      run(this.clock.now() - at > tolerableLateness)
    })
  }

  clear(): void {
    this.cancel?.()
    this.at = undefined
  }
}
