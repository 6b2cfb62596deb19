import type { Duration, Instant } from '@seatkeeper/protocol'

/** Who is online at this node. It is kept only in memory, so a crowd's return writes nothing, and it dies with the node. */
export class Presence {
  private readonly accounts = new Map<string, { since: Instant; lastSeen: number }>()

  /** `linger` is how long an account stays after its last socket, so that a short drop does not show. */
  constructor(private readonly linger: Duration) {}

  /** Each account, and when it arrived. */
  list(): [account: string, since: Instant][] {
    return Array.from(this.accounts, ([account, { since }]) => [account, since])
  }

  /** Takes those who are connected now, and says whether anyone has come or gone. */
  update(connected: Iterable<string>, now = performance.now()): boolean {
    const before = this.accounts.size
    for (const account of connected) {
      this.accounts.set(account, { since: this.accounts.get(account)?.since ?? Date.now(), lastSeen: now })
    }
    const withArrivals = this.accounts.size
    for (const [account, { lastSeen }] of this.accounts) if (now - lastSeen > this.linger) this.accounts.delete(account)
    return withArrivals > before || this.accounts.size < withArrivals
  }
}
