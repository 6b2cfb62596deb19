import type { ClubNotice } from '@seatkeeper/api'
import type { CloseCode } from '@seatkeeper/protocol'
import type { UnitOfWork } from '../../platform/database/unit-of-work.ts'

/** How a decision gets to a player who is connected. */
export interface Notifications {
  notify(account: string, notice: ClubNotice): void
  ratingsChanged(): void
  disconnect(who: { account: string }, code: CloseCode): void
  /** Does nothing to a player who has no seat. */
  kick(account: string, reason: string): Promise<void>
}

export function tellOfChange(notifications: Notifications, work: UnitOfWork, account: string): void {
  work.afterCommit(() => notifications.notify(account, { type: 'account_changed' }))
}

/** For a change that may have moved the account's rating. */
export function tellOfRating(notifications: Notifications, work: UnitOfWork, account: string): void {
  work.afterCommit(() => notifications.ratingsChanged())
  tellOfChange(notifications, work, account)
}
