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

/** The only way that a rating changes. The row's unique key makes a second attempt fail its transaction. */
export async function changeRating(
  { tx, at }: Work,
  change: { accountId: string; tableId: string; reason: RatingReason; delta: number },
): Promise<void> {
  const { rating } = await tx.account.update({
    where: { id: change.accountId },
    data: { rating: { increment: change.delta }, ratedMatches: { increment: change.reason === 'match' ? 1 : 0 } },
  })
  await tx.ratingChange.create({ data: { ...change, rating, at: new Date(at) } })
}

export function toRatingChange({ tableId, reason, delta, rating, at }: RatingRow): RatingChange {
  return { table: tableId, reason, delta, rating, at: at.getTime() }
}
