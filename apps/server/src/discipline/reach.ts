import type { CloseCode, Notice } from '@seatkeeper/protocol'
import type { Work } from '../storage/work.ts'

/** How a decision gets to a player who is connected. */
export interface Reach {
  notify(account: string, notice: Notice): void
  ratingsChanged(): void
  disconnect(who: { account: string }, code: CloseCode): void
  /** Does nothing to a player who has no seat. */
  kick(account: string, reason: string): Promise<void>
}

export function tellOfChange(reach: Reach, work: Work, account: string): void {
  work.afterCommit(() => reach.notify(account, { type: 'account_changed' }))
}

/** For a change that may have moved the account's rating. */
export function tellOfRating(reach: Reach, work: Work, account: string): void {
  work.afterCommit(() => reach.ratingsChanged())
  tellOfChange(reach, work, account)
}
