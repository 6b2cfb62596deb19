import type { SanctionKind } from '@seatkeeper/api/discipline'
import { type Duration, type Refusal, refuse } from '@seatkeeper/protocol'
import type { UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { Sanction } from '../../platform/generated/prisma/client.ts'
import type { BrowserRestrictions } from './browser-restrictions.ts'
import { type Notifications, tellOfChange } from './notifications.ts'

export interface SanctionOrder {
  account: string
  kind: SanctionKind
  reason: string
  by: string
  /** Null means for good. A warning has no length. */
  duration: Duration | null
}

export class Sanctions {
  constructor(
    private readonly notifications: Notifications,
    private readonly browsers: BrowserRestrictions,
  ) {}

  async impose(work: UnitOfWork, { account, kind, reason, by, duration }: SanctionOrder): Promise<Sanction | Refusal> {
    const { tx, at } = work
    if ((await tx.account.count({ where: { id: account, deletedAt: null } })) === 0) return refuse('not_found')
    const endsAt = duration === null || kind === 'warning' ? null : new Date(at + duration)
    const sanction = await tx.sanction.create({
      data: { accountId: account, kind, reason, imposedBy: by, at: new Date(at), endsAt },
    })
    tellOfChange(this.notifications, work, account)
    if (kind !== 'warning') await this.browsers.bind(work, account)

    if (kind === 'ban' || kind === 'suspension') {
      const tickets = await tx.queueTicket.deleteMany({ where: { accountId: account } })
      if (tickets.count > 0) work.afterCommit(() => this.notifications.notify(account, { type: 'queue_closed' }))
    }
    if (kind === 'suspension') {
      // Kicked first, so that losing the connection cannot become an abandon.
      work.afterCommit(() =>
        this.notifications.kick(account, reason).finally(() => this.notifications.disconnect({ account }, 'suspended')),
      )
    }
    return sanction
  }

  /** It ends for the browsers that it binds too, even if its account has been deleted. */
  async lift(work: UnitOfWork, id: string, by: string): Promise<Pick<Sanction, 'accountId' | 'kind'> | Refusal> {
    const { tx, at } = work
    const [lifted] = await tx.sanction.updateManyAndReturn({
      where: { id, liftedAt: null },
      data: { liftedAt: new Date(at), liftedBy: by },
    })
    const freed = await this.browsers.free(work, { sourceId: id, tableId: null })
    if (!lifted) {
      const isOnRecord = (await tx.sanction.count({ where: { id } })) > 0
      return isOnRecord ? refuse('conflict', 'already_lifted') : (freed ?? refuse('not_found'))
    }
    tellOfChange(this.notifications, work, lifted.accountId)
    return lifted
  }
}
