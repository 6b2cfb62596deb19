import type { RatingChange, RatingReason } from '@seatkeeper/protocol/ratings'
import type { RatingChange as RatingRow } from '../generated/prisma/client.ts'
import type { Transaction, Work } from '../storage/work.ts'

/** Reads a rating, and keeps others from changing it until the transaction ends. */
export async function holdRating(tx: Transaction, accountId: string): Promise<number> {
  const { rating } = await tx.account.update({ where: { id: accountId }, data: { rating: { increment: 0 } } })
  return rating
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
export async function changeRatings({ tx, at }: Work, ...changes: Change[]): Promise<void> {
  await tx.$executeRaw`
    WITH changed AS (
      UPDATE "Account" SET rating = rating + delta, "ratedMatches" = "ratedMatches" + (reason = 'match')::int
      FROM jsonb_to_recordset(${JSON.stringify(changes)}::jsonb)
        AS change("accountId" text, "tableId" text, reason "RatingReason", delta int)
      WHERE id = "accountId"
      RETURNING "accountId", "tableId", reason, delta, rating
    )
    INSERT INTO "RatingChange" ("accountId", "tableId", reason, delta, rating, at)
    SELECT *, ${new Date(at)}::timestamptz FROM changed`
}

export function toRatingChange({ tableId, reason, delta, rating, at }: RatingRow): RatingChange {
  return { table: tableId, reason, delta, rating, at: at.getTime() }
}
