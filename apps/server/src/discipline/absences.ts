import type { DropReport } from '@seatkeeper/protocol'
import type { AbsenceEffect } from '@seatkeeper/table'
import { Prisma } from '../generated/prisma/client.ts'
import type { Database } from '../storage/storage.ts'
import type { Work } from '../storage/work.ts'

const unreported = { report: { equals: Prisma.DbNull } }

export class Absences {
  constructor(private readonly db: Database) {}

  async record({ tx }: Work, tableId: string, effect: AbsenceEffect): Promise<void> {
    const { account: accountId, since, until } = effect
    const row = JSON.stringify({ ...effect, tableId, accountId, since: new Date(since), until: new Date(until) })
    // Raw, since an outage ends thousands of absences at once, and Prisma's `create` costs several times as much.
    await tx.$executeRaw`INSERT INTO "Absence" SELECT * FROM jsonb_populate_record(NULL::"Absence", ${row}::jsonb)`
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
