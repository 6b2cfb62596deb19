import type { Directory } from '@seatkeeper/host'
import type { Database } from '../storage/storage.ts'
import { isLive } from './records.ts'

export function directoryIn(db: Database, beforeNaming: (table: string, owner: string) => Promise<void>): Directory {
  return {
    tableOf: async (accountId) => (await db.liveSeat.findUnique({ where: { accountId } }))?.tableId,
    async ownerOf(id) {
      const row = await db.gameTable.findFirst({
        where: { id, ...isLive },
        select: { ownerNode: true, dormantUntil: true },
      })
      if (row?.dormantUntil) await db.gameTable.updateMany({ where: { id }, data: { dormantUntil: null } })
      if (row) await beforeNaming(id, row.ownerNode)
      return row?.ownerNode
    },
  }
}
