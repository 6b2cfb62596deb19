import type { DropReport } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Activity } from '../tables/activity.ts'
import type { Effects } from '../tables/effects.ts'

/** Keeps the claim of a client that came back after its seat was gone. Only its first claim is kept. */
export function keepLateReports(db: Database, activity: Activity, effects: Effects, log: Log): void {
  async function attach(accountId: string, tableId: string, report: DropReport): Promise<void> {
    // The rows that it goes on may not be written yet.
    await effects.drainTable(tableId)
    const where = { accountId, tableId, report: { equals: Prisma.DbNull } }
    await db.$transaction([
      db.absence.updateMany({ where: { ...where, ending: { not: 'returned' } }, data: { report } }),
      db.abandon.updateMany({ where: { ...where, cause: { not: 'left' } }, data: { report } }),
    ])
  }

  activity.on('restore', ({ account, restore: { report }, place }) => {
    if (!report || (place?.kind !== 'out' && place?.kind !== 'result')) return
    attach(account, place.table, report).catch((err: unknown) => log.error({ err }, 'not stored'))
  })
}
