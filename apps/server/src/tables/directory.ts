import type { Directory } from '@seatkeeper/host'
import type { Database } from '../storage/storage.ts'
import { isLive } from './records.ts'

export function directoryIn(db: Database): Directory {
  return {
    tableOf: async (accountId) => (await db.liveSeat.findUnique({ where: { accountId } }))?.tableId,
    ownerOf: async (id) =>
      (await db.gameTable.findFirst({ where: { id, ...isLive }, select: { ownerNode: true } }))?.ownerNode,
  }
}
