import type { DropReport } from '@seatkeeper/protocol'
import type { AbsenceEffect } from '@seatkeeper/table'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction, UnitOfWork } from '../../platform/database/unit-of-work.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'

const unreported = { report: { equals: Prisma.DbNull } }

const insertAbsences = (tx: Transaction, rows: object[]) => tx.$executeRaw`
  INSERT INTO "Absence" SELECT * FROM jsonb_populate_recordset(NULL::"Absence", ${JSON.stringify(rows)}::jsonb)`

export class Absences {
  constructor(private readonly db: Database) {}

  /** An outage ends thousands of absences at once, so those of one transaction share a statement. */
  record({ gather }: UnitOfWork, tableId: string, effect: AbsenceEffect): void {
    const { account: accountId, since, until } = effect
    gather(insertAbsences, { ...effect, tableId, accountId, since: new Date(since), until: new Date(until) })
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
