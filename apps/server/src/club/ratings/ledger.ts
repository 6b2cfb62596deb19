import type { RatingChange, RatingReason } from '@seatkeeper/api/ratings'
import type { Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction, UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { RatingChange as RatingRow } from '../../platform/generated/prisma/client.ts'

/**
 * Reads ratings in a table's game, and keeps others from changing them until the transaction ends. They are always
 * taken in the same order, so that two transactions never wait for each other.
 */
export function holdRatings(tx: Transaction, tableId: string, accounts: string[], start: number) {
  return tx.$queryRaw<{ account: string; rating: number }[]>`
    INSERT INTO "Rating" ("accountId", game, rating)
    SELECT account, game, ${start}::int FROM "GameTable", unnest(${accounts}::text[]) AS account
    WHERE id = ${tableId} ORDER BY account
    ON CONFLICT ("accountId", game) DO UPDATE SET rating = "Rating".rating
    RETURNING "accountId" AS account, rating`
}

/** As much of a change as the floor allows. A rating that is already below a raised floor is not lifted to it. */
export function aboveFloor(rating: number, delta: number, floor: number): number {
  return Math.max(rating + delta, Math.min(floor, rating)) - rating
}

export interface Change {
  accountId: string
  tableId: string
  reason: RatingReason
  delta: number
}

/** The only way that a rating changes. The row's unique key makes a second attempt fail its transaction. */
export async function changeRatings({ tx, at }: UnitOfWork, ...changes: Change[]): Promise<void> {
  await tx.$executeRaw`
    WITH changed AS (
      UPDATE "Rating" AS held SET rating = rating + delta, matches = matches + (reason = 'match')::int
      FROM jsonb_to_recordset(${JSON.stringify(changes)}::jsonb)
        AS change("accountId" text, "tableId" text, reason "RatingReason", delta int)
      WHERE held."accountId" = change."accountId" AND held.game = (SELECT game FROM "GameTable" WHERE id = "tableId")
      RETURNING held."accountId", "tableId", game, reason, delta, rating
    )
    INSERT INTO "RatingChange" ("accountId", "tableId", game, reason, delta, rating, at)
    SELECT *, ${new Date(at)}::timestamptz FROM changed`
}

export function toRatingChange({ tableId, game, reason, delta, rating, at }: RatingRow): RatingChange {
  return { table: tableId, game, reason, delta, rating, at: at.getTime() }
}

/** Newest first. */
export async function findRatingChanges(db: Database, where: { accountId: string; game?: string }, slice: Slice) {
  return (await db.ratingChange.findMany({ where, orderBy: { id: 'desc' }, ...slice })).map(toRatingChange)
}
