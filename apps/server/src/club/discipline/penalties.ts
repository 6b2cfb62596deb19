import type { Timeline } from '@seatkeeper/api/discipline'
import { type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import { type AbandonEffect, penaltyFor } from '@seatkeeper/table'
import type { Transaction, UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { Penalty } from '../../platform/generated/prisma/client.ts'
import { aboveFloor, changeRatings, holdRatings } from '../ratings/ledger.ts'
import type { BrowserRestrictions } from './browser-restrictions.ts'
import { type Notifications, tellOfRating } from './notifications.ts'

type Offence = Pick<AbandonEffect, 'account' | 'mode' | 'kind' | 'rules'>

/** The penalty rule, given an account's stored record. The cost shown before leaving is this too. */
export async function assess(db: Transaction, offence: Offence, at: Instant, rating: number) {
  const { account, mode, kind, rules } = offence
  const recent = await db.abandon.findMany({
    where: { accountId: account, at: { gte: new Date(at - rules.penalties.window), lte: new Date(at) } },
    select: { id: true, kind: true, at: true },
    orderBy: { at: 'asc' },
  })
  const history = recent.map((earlier) => ({ ...earlier, at: earlier.at.getTime() }))
  const penalty = penaltyFor({ mode, kind, at }, history, rules)
  return penalty && { ...penalty, deducted: Math.abs(aboveFloor(rating, -penalty.deduction, rules.rating.floor)) }
}

/** Reads a penalty, and makes any other pardon of it, or appeal against it, wait until the transaction ends. */
export async function holdPenalty(tx: Transaction, id: string): Promise<Penalty | undefined> {
  const [penalty] = await tx.penalty.updateManyAndReturn({ where: { id }, data: { id } })
  return penalty
}

export class Penalties {
  constructor(
    private readonly notifications: Notifications,
    private readonly browsers: BrowserRestrictions,
  ) {}

  async impose(work: UnitOfWork, tableId: string, effect: AbandonEffect, timeline: Timeline): Promise<void> {
    const { tx, at } = work
    const { account: accountId, seat, mode, cause, kind, rules } = effect
    const [held] = await holdRatings(tx, tableId, [accountId], rules.rating.start)
    if (!held) throw new Error(`Table ${tableId} has no row`)
    const penalty = await assess(tx, effect, at, held.rating)
    const limit = cause === 'left' ? null : rules.limits[cause]
    const [abandon] = await tx.abandon.createManyAndReturn({
      data: { tableId, accountId, seat, mode, cause, limit, kind, originalKind: kind, at: new Date(at), timeline },
      select: { id: true },
      // At a private table a player can take the seat back, and leave again.
      skipDuplicates: true,
    })
    if (!abandon) return
    tellOfRating(this.notifications, work, accountId)
    if (!penalty) return

    const { level, multiplier, deduction, deducted, ban, disqualified } = penalty
    await tx.penalty.create({
      data: {
        id: abandon.id,
        accountId,
        at: new Date(at),
        level,
        multiplier,
        because: penalty.because.map(({ id }) => id),
        baseDeduction: kind === 'counted' ? rules.limits.deduction : 0,
        deducted,
        banEndsAt: ban > 0 ? new Date(at + ban) : null,
        disqualified,
        countsUntil: kind === 'counted' ? new Date(at + rules.penalties.window) : null,
      },
    })
    if (ban > 0) await this.browsers.bind(work, accountId)
    if (deduction > 0) await changeRatings(work, { accountId, tableId, reason: 'penalty', delta: -deducted })
  }

  /** Refunds the deduction and lifts the ban, once. `by` is null when no moderator decided it. */
  async pardon(
    work: UnitOfWork,
    id: string,
    { by, reason }: { by: string | null; reason: string },
  ): Promise<{ account: string; refunded: number } | Refusal> {
    const { tx } = work
    const penalty = await holdPenalty(tx, id)
    const freed = await this.browsers.free(work, { sourceId: id, tableId: { not: null } })
    // Of a deleted account's penalty, only the ban on its browsers is left.
    if (!penalty) return freed ? { account: freed.accountId, refunded: 0 } : refuse('not_found')
    if (penalty.pardonedAt) return refuse('conflict', 'already_pardoned')

    const { accountId, deducted } = penalty
    const now = new Date(work.at)
    await tx.penalty.update({ where: { id }, data: { pardonedAt: now, pardonedBy: by, pardonReason: reason } })
    const { tableId } = await tx.abandon.update({
      where: { id },
      data: { kind: 'pardoned', seenAt: null },
      select: { tableId: true },
    })
    await tx.appeal.updateMany({ where: { id, outcome: null }, data: { outcome: 'pardoned', decidedAt: now } })
    if (deducted > 0) await changeRatings(work, { accountId, tableId, reason: 'refund', delta: deducted })
    tellOfRating(this.notifications, work, accountId)
    return { account: accountId, refunded: deducted }
  }

  async pardonMatch(work: UnitOfWork, tableId: string, reason: string): Promise<void> {
    const standing = await work.tx.penalty.findMany({ where: { abandon: { tableId }, pardonedAt: null } })
    for (const { id } of standing) await this.pardon(work, id, { by: null, reason })
    await this.browsers.free(work, { tableId })
  }
}
