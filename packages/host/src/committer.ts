import type { Cancel, Duration, Instant } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { HostOptions } from './seams.ts'
import type { Entry } from './store.ts'

const resendAfter = 200

interface Waiter<G extends GameTypes> {
  entry: Entry<G> | undefined
  settle: (stored: boolean) => void
}

/** Group commit: the steps of all tables share one statement, and one statement is in flight at a time. */
export class Committer<G extends GameTypes> {
  /** When the store was first asked something that it has not yet answered. */
  unansweredSince: Instant | undefined
  lastSentAt: Instant = -Infinity
  private waiting: Waiter<G>[] = []
  private cancelSend: Cancel | undefined
  private sending: Promise<void> | undefined
  private stopped = false

  constructor(
    private readonly options: Pick<HostOptions<G>, 'store' | 'clock' | 'commitEvery' | 'observe'>,
    /** Called when the store answers, before any table hears of it. */
    private readonly onAnswer: () => void,
  ) {}

  /** False means that this owner may store nothing more. With no entry, it only waits until the store answers. */
  commit(entry?: Entry<G>): Promise<boolean> {
    if (this.stopped) return Promise.resolve(false)
    return new Promise((settle) => {
      this.waiting.push({ entry, settle })
      this.sendAfter(this.untilNextCommit())
    })
  }

  async stop(): Promise<void> {
    this.stopped = true
    this.cancelSend?.()
    await this.sending
    for (const { settle } of this.waiting.splice(0)) settle(false)
  }

  /** Never longer than `commitEvery`, even if the clock was set back. */
  private untilNextCommit(): Duration {
    const { clock, commitEvery } = this.options
    return Math.min(commitEvery, this.lastSentAt + commitEvery - clock.now())
  }

  private sendAfter(delay: Duration): void {
    if (this.sending || this.cancelSend || this.stopped || this.waiting.length === 0) return
    this.cancelSend = this.options.clock.after(Math.max(0, delay), () => {
      this.cancelSend = undefined
      this.sending = this.send().then((wait) => {
        this.sending = undefined
        this.sendAfter(wait)
      })
    })
  }

  /** Resolves with how long to wait before the next batch. */
  private async send(): Promise<Duration> {
    const { store, clock, observe } = this.options
    const batch = this.waiting
    this.waiting = []
    this.lastSentAt = clock.now()
    const isResend = this.unansweredSince !== undefined
    this.unansweredSince ??= this.lastSentAt

    let stored: ReadonlySet<string>
    try {
      stored = await store.append(batch.flatMap(({ entry }) => entry ?? []))
    } catch (error) {
      // The outcome is unknown, so the identical rows go again: the store recognises those that it has.
      this.waiting = [...batch, ...this.waiting]
      if (!isResend) observe({ type: 'error', error })
      return resendAfter
    }
    this.onAnswer()
    this.unansweredSince = undefined
    for (const { entry, settle } of batch) settle(!entry || stored.has(entry.table))
    return this.untilNextCommit()
  }
}
