import { type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'

export type Permission = 'connect' | 'matchmaking' | 'chat'

export function sanctionInForce(now: Date): Prisma.SanctionWhereInput {
  return { kind: { not: 'warning' }, liftedAt: null, OR: [{ endsAt: null }, { endsAt: { gt: now } }] }
}

export function banInForce(now: Date): Prisma.PenaltyWhereInput {
  return { pardonedAt: null, banEndsAt: { gt: now } }
}

/** What an account may not do. It is read every time, so a pardon or a ban holds at once, on every node. */
export class Restrictions {
  private readonly sanctionsOf = batchedRows(
    (ids) => this.db.sanction.findMany({ where: { accountId: { in: ids }, ...sanctionInForce(new Date(this.now())) } }),
    ({ accountId }) => accountId,
  )
  private readonly bansOf = batchedRows(
    (ids) => this.db.penalty.findMany({ where: { accountId: { in: ids }, ...banInForce(new Date(this.now())) } }),
    ({ accountId }) => accountId,
  )

  constructor(
    private readonly db: Database,
    private readonly now: () => Instant = Date.now,
  ) {}

  async refusalFor(account: string, permission: Permission): Promise<Refusal | undefined> {
    const kinds = new Set((await this.sanctionsOf(account)).map(({ kind }) => kind))
    if (kinds.has('suspension')) return refuse('suspended')
    if (permission === 'chat' && kinds.has('mute')) return refuse('muted')
    if (permission !== 'matchmaking') return undefined
    return kinds.has('ban') || (await this.bansOf(account)).length > 0 ? refuse('banned') : undefined
  }
}
