import type { Database } from '../../platform/database/storage.ts'
import type { ChatLine } from '../../platform/generated/prisma/client.ts'

/** So many of each table, the players' or the onlookers', oldest first. */
export function latestLines(db: Database, tables: string[], take: number, byOnlooker: boolean): Promise<ChatLine[]> {
  return db.$queryRaw`
    SELECT line.* FROM unnest(${tables}::text[]) AS asked,
      LATERAL (
        SELECT * FROM "ChatLine" WHERE "tableId" = asked AND "byOnlooker" = ${byOnlooker} ORDER BY id DESC LIMIT ${take}
      ) AS line
    ORDER BY id`
}

/** Whether the account sits at the table, or was dealt in there and not kicked. */
export async function wasAtTable(db: Database, accountId: string, tableId: string): Promise<boolean> {
  const where = { accountId, tableId }
  if (await db.liveSeat.count({ where })) return true
  return (await db.participant.count({ where: { ...where, status: { not: 'kicked' } } })) > 0
}

const talkAfterMatch = 10 * 60_000

/** Those who are seated, or for a while after the end those who stayed. */
export async function listenersAt(db: Database, tableId: string): Promise<{ accountId: string }[]> {
  const seated = await db.liveSeat.findMany({ where: { tableId } })
  if (seated.length > 0) return seated
  const table = { endedAt: { gt: new Date(Date.now() - talkAfterMatch) } }
  return db.participant.findMany({ where: { tableId, status: 'stayed', table } })
}
