import type { Directory } from '@seatkeeper/host'
import { batchedRows } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { LiveSeat } from '../../platform/generated/prisma/client.ts'
import { isLive } from './records.ts'

export interface SeatDirectory extends Directory {
  /** The row, which can outlive the seat by a moment. */
  seatOf(account: string): Promise<LiveSeat | undefined>
}

export function directoryIn(
  db: Database,
  beforeNaming: (table: string, owner: string) => Promise<void>,
): SeatDirectory {
  const seats = batchedRows(
    (ids) => db.liveSeat.findMany({ where: { accountId: { in: ids } } }),
    ({ accountId }) => accountId,
  )
  const select = { id: true, ownerNode: true, dormantUntil: true }
  const tables = batchedRows(
    (ids) => db.gameTable.findMany({ where: { id: { in: ids }, ...isLive }, select }),
    ({ id }) => id,
  )
  const seatOf = async (account: string) => (await seats(account))[0]
  return {
    seatOf,
    tableOf: async (account) => (await seatOf(account))?.tableId,
    async ownerOf(id) {
      const [row] = await tables(id)
      if (row?.dormantUntil) await db.gameTable.updateMany({ where: { id }, data: { dormantUntil: null } })
      if (row) await beforeNaming(id, row.ownerNode)
      return row?.ownerNode
    },
  }
}
