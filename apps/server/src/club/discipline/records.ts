import type { AbandonRecord, AppealRecord, SanctionRecord } from '@seatkeeper/api/discipline'
import type { Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Appeal, Prisma, Sanction } from '../../platform/generated/prisma/client.ts'

/** What `toAbandonRecord` needs of a query. It leaves out the timeline, which is large. */
export const withPenalty = {
  omit: { timeline: true },
  include: { penalty: { include: { appeal: true } } },
} satisfies Prisma.AbandonDefaultArgs

const instant = (date: Date | null) => date?.getTime() ?? null

export function toAppealRecord({ text, createdAt, outcome, reply }: Appeal): AppealRecord {
  return { text, at: createdAt.getTime(), outcome, reply }
}

export function toAbandonRecord(abandon: Prisma.AbandonGetPayload<typeof withPenalty>): AbandonRecord {
  const { id, tableId, mode, cause, limit, kind, at, penalty } = abandon
  return {
    id,
    table: tableId,
    mode,
    cause,
    limit,
    kind,
    at: at.getTime(),
    penalty: penalty && {
      level: penalty.level,
      multiplier: penalty.multiplier,
      because: penalty.because,
      baseDeduction: penalty.baseDeduction,
      deducted: penalty.deducted,
      banEndsAt: instant(penalty.banEndsAt),
      disqualified: penalty.disqualified,
      countsUntil: instant(penalty.countsUntil),
      pardonedAt: instant(penalty.pardonedAt),
      appeal: penalty.appeal && toAppealRecord(penalty.appeal),
    },
  }
}

function toSanctionRecord({ id, kind, reason, at, endsAt, liftedAt }: Sanction): SanctionRecord {
  return { id, kind, reason, at: at.getTime(), endsAt: instant(endsAt), liftedAt: instant(liftedAt) }
}

/** Newest first. */
export async function findAbandons(db: Database, where: Prisma.AbandonWhereInput, slice: Slice) {
  const rows = await db.abandon.findMany({ where, orderBy: [{ at: 'desc' }, { id: 'asc' }], ...slice, ...withPenalty })
  return rows.map(toAbandonRecord)
}

/** Newest first. */
export async function findSanctions(db: Database, where: Prisma.SanctionWhereInput, slice: Slice) {
  const rows = await db.sanction.findMany({ where, orderBy: [{ at: 'desc' }, { id: 'asc' }], ...slice })
  return rows.map(toSanctionRecord)
}
