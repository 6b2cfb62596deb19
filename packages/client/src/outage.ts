import type { DropReason, DropReport } from '@seatkeeper/protocol'
import { Alarm } from './alarm.ts'
import type { Context } from './context.ts'
import type { LocalTime } from './snapshot.ts'

/** A silent drop is old by the time that it is noticed, so its overlay waits only for the immediate retry. */
const overlayAfterSilence = 200

const report = { mostAttempts: 1e6, longestDuration: 2e9 }

/** One loss of the connection, however many sockets come and go before it is healed. */
export class OutageRecord<View> {
  shown = false
  private readonly since: LocalTime
  private readonly overlay: Alarm

  constructor(
    private readonly context: Context<View>,
    readonly reason: DropReason | undefined,
    private readonly seq: number,
  ) {
    this.since = context.clock.now()
    this.overlay = new Alarm(context.clock)
    const { overlayAfter } = context.timing().reconnect
    const wait = reason === 'heartbeat_timeout' ? Math.min(overlayAfter, overlayAfterSilence) : overlayAfter
    this.overlay.set(this.since + wait, () => this.show())
  }

  show(): void {
    this.overlay.clear()
    this.shown = true
  }

  report(attempts: number): DropReport | undefined {
    const duration = Math.min(this.context.clock.now() - this.since, report.longestDuration)
    return this.reason && { reason: this.reason, attempts: Math.min(attempts, report.mostAttempts), duration }
  }

  healed(view: View | undefined): void {
    const { reason, shown, seq, since, context } = this
    this.discard()
    if (reason)
      context.emit({ type: 'reconnected', shown, reason, duration: context.clock.now() - since, since: seq, view })
  }

  discard(): void {
    this.overlay.clear()
  }
}
