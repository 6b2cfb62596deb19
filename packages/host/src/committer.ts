import type { Cancel, Duration, Instant } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { HostOptions } from './seams.ts'
import { type Entry, RefusedEntry } from './store.ts'

const resendAfter = 200
/** A batch takes this many of the oldest steps, and as many moves from behind them. */
const halfBatch = 64
/** So many commits that a quiet spell did not need are saved up, and can be made with no wait. */
const mostSavedUp = 10

/** False means that this owner may store nothing more. */
export type Commit = boolean | RefusedEntry

interface Waiter<G extends GameTypes> {
  entry: Entry<G> | undefined
  settle: (commit: Commit) => void
}

/**
 * Group commit: the steps of all tables share one statement, and one statement is in flight at a time.
 * A step goes at once, unless there have lately been more commits than one in each `commitEvery`.
 */
export class Committer<G extends GameTypes> {
  /** When the store was first asked something that it has not yet answered. */
  unansweredSince: Instant | undefined
  lastSentAt: Instant = -Infinity
  private nextCommitAt: Instant = -Infinity
  private waiting: Waiter<G>[] = []
  private cancelSend: Cancel | undefined
  private sending: Promise<void> | undefined
  private stopped = false

  constructor(
    private readonly options: Pick<HostOptions<G>, 'store' | 'clock' | 'commitEvery' | 'observe'>,
    /** Called when the store answers, before any table hears of it. */
    private readonly onAnswer: () => void,
  ) {}

  /** With no entry, it only waits until the store answers. */
  commit(entry?: Entry<G>): Promise<Commit> {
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
    return Math.min(commitEvery, this.nextCommitAt - clock.now())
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
    const { clock, commitEvery, observe } = this.options
    const batch = this.takeBatch()
    const isCrowded = this.waiting.length > 0
    const now = clock.now()
    this.lastSentAt = now
    this.nextCommitAt = Math.min(now, Math.max(this.nextCommitAt, now - mostSavedUp * commitEvery)) + commitEvery
    const isResend = this.unansweredSince !== undefined
    this.unansweredSince ??= now

    let commits: Commit[]
    try {
      commits = await this.append(batch)
    } catch (error) {
      // The outcome is unknown, so the identical rows go again: the store recognises those that it has.
      this.waiting = [...batch, ...this.waiting]
      if (!isResend) observe({ type: 'error', error })
      return resendAfter
    }
    this.onAnswer()
    this.unansweredSince = undefined
    for (const [index, { settle }] of batch.entries()) settle(commits[index] ?? false)
    return isCrowded ? 0 : this.untilNextCommit()
  }

  /** When thousands drop or return at once, a table that is only playing does not wait for all their steps. */
  private takeBatch(): Waiter<G>[] {
    const oldest = this.waiting.splice(0, halfBatch)
    const isMove = ({ entry }: Waiter<G>) => entry?.step.events.some(({ type }) => type === 'moved')
    const moves = new Set(this.waiting.filter(isMove).slice(0, halfBatch))
    this.waiting = this.waiting.filter((waiter) => !moves.has(waiter))
    return [...oldest, ...moves]
  }

  /** A batch that is refused is halved until the entry at fault stands alone. */
  private async append(batch: Waiter<G>[]): Promise<Commit[]> {
    const entries = batch.flatMap(({ entry }) => entry ?? [])
    try {
      const stored = await this.options.store.append(entries)
      return batch.map(({ entry }) => !entry || stored.has(entry.table))
    } catch (error) {
      if (!(error instanceof RefusedEntry) || entries.length === 0) throw error
      if (batch.length === 1) return [error]
      const half = Math.ceil(batch.length / 2)
      return [...(await this.append(batch.slice(0, half))), ...(await this.append(batch.slice(half)))]
    }
  }
}
