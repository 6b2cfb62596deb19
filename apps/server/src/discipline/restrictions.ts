import { type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import type { Prisma } from '../generated/prisma/client.ts'
import type { Database } from '../storage/storage.ts'

export type Activity = 'connect' | 'matchmaking' | 'chat'

export function sanctionInForce(now: Date): Prisma.SanctionWhereInput {
  return { kind: { not: 'warning' }, liftedAt: null, OR: [{ endsAt: null }, { endsAt: { gt: now } }] }
}

export function banInForce(now: Date): Prisma.PenaltyWhereInput {
  return { pardonedAt: null, banEndsAt: { gt: now } }
}

/** What an account may not do. It is read every time, so a pardon or a ban holds at once, on every node. */
export class Restrictions {
  constructor(
    private readonly db: Database,
    private readonly now: () => Instant = Date.now,
  ) {}

  async refusalFor(accountId: string, activity: Activity): Promise<Refusal | undefined> {
    const now = new Date(this.now())
    const sanctions = await this.db.sanction.findMany({
      where: { accountId, ...sanctionInForce(now) },
      select: { kind: true },
    })
    const kinds = new Set(sanctions.map(({ kind }) => kind))
    if (kinds.has('suspension')) return refuse('suspended')
    if (activity === 'chat' && kinds.has('mute')) return refuse('muted')
    if (activity !== 'matchmaking') return undefined
    const banned = kinds.has('ban') || (await this.db.penalty.count({ where: { accountId, ...banInForce(now) } })) > 0
    return banned ? refuse('banned') : undefined
  }
}
