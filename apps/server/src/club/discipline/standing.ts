import type { HandledReport, Standing } from '@seatkeeper/api/discipline'
import type { Instant } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { matchesBeforeRanked } from './ranked-entry.ts'
import { findAbandons, findSanctions } from './records.ts'
import { banInForce, type Restrictions, sanctionInForce } from './restrictions.ts'

const latest = { skip: 0, take: 5 }

function merge<Item extends { id: string }>(inForce: Item[], unseen: Item[]) {
  const others = unseen.filter((item) => !inForce.some(({ id }) => id === item.id))
  return [
    ...inForce.map((item) => ({ ...item, inForce: true })),
    ...others.map((item) => ({ ...item, inForce: false })),
  ]
}

/** The notice is the same whatever the outcome, so it tells nothing of a sanction. */
async function findHandledReports(db: Database, reporterId: string): Promise<HandledReport[]> {
  const where = { reporterId, outcome: { not: null }, seenAt: null }
  const reports = await db.report.findMany({ where, orderBy: { decidedAt: 'desc' }, ...latest })
  return reports.map(({ id, name, createdAt, reply }) => ({ id, name, at: createdAt.getTime(), reply }))
}

async function readRecord(db: Database, accountId: string, now: Date) {
  const unseen = { accountId, seenAt: null }
  return {
    abandons: merge(
      await findAbandons(db, { accountId, penalty: { accountId, ...banInForce(now) } }, latest),
      await findAbandons(db, unseen, latest),
    ),
    sanctions: merge(
      await findSanctions(db, { accountId, ...sanctionInForce(now) }, latest),
      await findSanctions(db, { ...unseen, kind: 'warning', liftedAt: null }, latest),
    ),
    reports: await findHandledReports(db, accountId),
  }
}

/** What a player must be told: whatever binds them now, and whatever they have not yet dismissed. */
export function standingsIn(db: Database, settings: Settings, restrictions: Restrictions) {
  // Every page asks, and most players have no record at all.
  const recordsOf = batchedRows(
    (ids) => db.$queryRaw<{ accountId: string }[]>`
      SELECT "accountId" FROM "Abandon" WHERE "accountId" = ANY(${ids})
      UNION SELECT "accountId" FROM "Sanction" WHERE "accountId" = ANY(${ids})
      UNION SELECT "reporterId" FROM "Report" WHERE "reporterId" = ANY(${ids}) AND outcome IS NOT NULL AND "seenAt" IS NULL`,
    ({ accountId }) => accountId,
  )
  return async ({ account, login }: { account: string; login: string }, serverTime: Instant): Promise<Standing> => {
    const [records, browser] = await Promise.all([recordsOf(account), restrictions.onBrowserOf(login)])
    const blank = { abandons: [], sanctions: [], reports: [] }
    const record = records.length > 0 ? await readRecord(db, account, new Date(serverTime)) : blank
    return { serverTime, ...record, browser, matchesBeforeRanked: await matchesBeforeRanked(db, settings, account) }
  }
}

/** `id` is an abandon's, a sanction's, or that of a report which the account filed. */
export async function dismissNotice(db: Database, accountId: string, id: string, at: Instant): Promise<void> {
  const data = { seenAt: new Date(at) }
  const dismissal = { where: { id, accountId }, data }
  await db.$transaction([
    db.abandon.updateMany(dismissal),
    db.sanction.updateMany(dismissal),
    db.report.updateMany({ where: { id, reporterId: accountId, outcome: { not: null } }, data }),
  ])
}
