import type { DropReport } from '@seatkeeper/protocol'
import type { AbsenceEffect } from '@seatkeeper/table'
import { Prisma } from '../generated/prisma/client.ts'
import type { Database } from '../storage/storage.ts'
import type { Transaction, Work } from '../storage/work.ts'

const unreported = { report: { equals: Prisma.DbNull } }

export class Absences {
  private readonly gathered = new WeakMap<Transaction, object[]>()

  constructor(private readonly db: Database) {}

  /** An outage ends thousands of absences at once, so those of one transaction share a raw statement. */
  record({ tx, beforeCommit }: Work, tableId: string, effect: AbsenceEffect): void {
    const { account: accountId, since, until } = effect
    const rows = this.gathered.get(tx) ?? []
    rows.push({ ...effect, tableId, accountId, since: new Date(since), until: new Date(until) })
    if (this.gathered.has(tx)) return
    this.gathered.set(tx, rows)
    beforeCommit(
      () => tx.$executeRaw`
        INSERT INTO "Absence" SELECT * FROM jsonb_populate_recordset(NULL::"Absence", ${JSON.stringify(rows)}::jsonb)`,
    )
  }

  /** Keeps the claim of a client that came back after its seat was gone. Only its first claim is kept. */
  async attachReport(accountId: string, tableId: string, report: DropReport): Promise<void> {
    const where = { accountId, tableId, ...unreported }
    await this.db.$transaction([
      this.db.absence.updateMany({ where: { ...where, ending: { not: 'returned' } }, data: { report } }),
      this.db.abandon.updateMany({ where: { ...where, cause: { not: 'left' } }, data: { report } }),
    ])
  }
}
