import { batched } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'

/** Who has blocked whom. It is read every time, so a block holds at once, on every node. */
export class Blocks {
  /** `blocked` are the account's own blocks. `avoided` adds those who have blocked it, and is never sent to anyone. */
  readonly of = batched(async (accounts: string[]) => {
    const where = { OR: [{ blockerId: { in: accounts } }, { blockedId: { in: accounts } }] }
    const rows = await this.db.block.findMany({ where })
    return accounts.map((account) => {
      const blocked = rows.filter(({ blockerId }) => blockerId === account).map(({ blockedId }) => blockedId)
      const blockers = rows.filter(({ blockedId }) => blockedId === account).map(({ blockerId }) => blockerId)
      return { blocked, avoided: new Set([...blocked, ...blockers]) }
    })
  })

  constructor(private readonly db: Database) {}
}

/** The latest first. */
export async function findBlocks(db: Database, blockerId: string) {
  const include = { blocked: { select: { name: true } } }
  const rows = await db.block.findMany({ where: { blockerId }, include, orderBy: { createdAt: 'desc' } })
  return rows.map(({ blockedId, blocked, createdAt }) => ({ account: blockedId, name: blocked.name, at: +createdAt }))
}

/** Whether a block keeps the account from a table. One made in mid-match does not keep a player from their own seat. */
export async function isBlockedAt(db: Database, table: string, account: string): Promise<boolean> {
  const found = await db.$queryRaw<unknown[]>`
    SELECT 1 AS found FROM "LiveSeat" AS seat
    JOIN "Block" AS block ON (block."blockerId" = seat."accountId" AND block."blockedId" = ${account})
      OR (block."blockerId" = ${account} AND block."blockedId" = seat."accountId")
    WHERE seat."tableId" = ${table} AND NOT EXISTS (
      SELECT FROM "Participant" WHERE "tableId" = ${table} AND "accountId" = ${account} AND "createdAt" < block."createdAt")
    LIMIT 1`
  return found.length > 0
}
