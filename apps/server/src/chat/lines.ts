import type { ChatLine } from '../generated/prisma/client.ts'
import type { Database } from '../storage/storage.ts'

/** Oldest first. */
export async function latestLines(db: Database, tableId: string, take: number): Promise<ChatLine[]> {
  return (await db.chatLine.findMany({ where: { tableId }, orderBy: { id: 'desc' }, take })).reverse()
}

/** Whether the account sits at the table, or was dealt in there and not kicked. */
export async function wasAtTable(db: Database, accountId: string, tableId: string): Promise<boolean> {
  const where = { accountId, tableId }
  if (await db.liveSeat.count({ where })) return true
  return (await db.participant.count({ where: { ...where, status: { not: 'kicked' } } })) > 0
}
