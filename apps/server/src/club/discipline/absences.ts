import type { AbsenceEffect } from '@seatkeeper/table'
import type { Transaction, UnitOfWork } from '../../platform/database/unit-of-work.ts'

const insertAbsences = (tx: Transaction, rows: object[]) => tx.$executeRaw`
  INSERT INTO "Absence" SELECT * FROM jsonb_populate_recordset(NULL::"Absence", ${JSON.stringify(rows)}::jsonb)`

/** An outage ends thousands of absences at once, so those of one transaction share a statement. */
export function recordAbsence({ gather }: UnitOfWork, tableId: string, effect: AbsenceEffect): void {
  const { account: accountId, since, until } = effect
  gather(insertAbsences, { ...effect, tableId, accountId, since: new Date(since), until: new Date(until) })
}
