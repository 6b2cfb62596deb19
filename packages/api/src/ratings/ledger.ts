import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'

const ratingReason = z.enum(['match', 'penalty', 'refund'])
export type RatingReason = z.infer<typeof ratingReason>

/** One row of the ledger. `rating` is the rating after it. */
export const ratingChange = z.object({
  table: id,
  game: id,
  reason: ratingReason,
  delta: z.int(),
  rating: count,
  at: count,
})
export type RatingChange = z.infer<typeof ratingChange>

/** The answer of `GET /api/matches/:id/ratings`. `settled` is false until the result has been rated. */
export const matchRatings = z.object({
  settled: z.boolean(),
  changes: z.array(z.object({ account: id, delta: z.int(), rating: count })),
})

/** `ratings` is by game, and `rating` is that in the club's first. */
export const ratingSummary = z.object({ rating: count, ratings: z.record(z.string(), count) })
export type RatingSummary = z.infer<typeof ratingSummary>
