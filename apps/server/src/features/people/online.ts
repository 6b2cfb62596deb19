import { isRefusal } from '@seatkeeper/protocol'
import type { Membership } from '../../club/cluster/membership.ts'
import type { Peers } from '../../club/cluster/peers.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Topics } from '../../club/notices/topics.ts'
import { hiddenAmong } from '../../club/people/hidden.ts'
import type { Presence } from '../../club/people/presence.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Jobs } from '../../platform/process/jobs.ts'

export interface OnlineDependencies {
  node: string
  db: Database
  jobs: Jobs
  notifier: Notifier
  presence: Presence
  membership: Membership
  peers: Peers
  topics: Topics
}

/** The accounts that may be shown as online, on any node, the latest to arrive first. */
export type ReadOnline = () => Promise<Set<string>>

const lookEvery = 500

export function followOnline(deps: OnlineDependencies): ReadOnline {
  const { node, db, jobs, notifier, presence, membership, peers, topics } = deps
  jobs.repeat('noting who is online', lookEvery, async () => {
    if (presence.update(notifier.accounts())) topics.changedSoon('lobby')
  })

  return topics.shared('lobby', async () => {
    const nodes = new Set([node, ...membership.live.map(({ id }) => id)])
    const lists = await Promise.all([...nodes].map((each) => peers.call(each, 'online', {})))
    const arrivals = lists.flatMap((list) => (isRefusal(list) ? [] : list)).sort(([, a], [, b]) => b - a)
    const accounts = arrivals.map(([account]) => account)
    const hidden = await hiddenAmong(db, accounts)
    return new Set(accounts.filter((account) => !hidden.has(account)))
  })
}
