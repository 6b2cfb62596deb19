import * as z from 'zod'
import { count, id } from '../values.ts'

export const ratingReason = z.enum(['match', 'penalty', 'refund'])
export type RatingReason = z.infer<typeof ratingReason>

/** One row of the ledger. `rating` is the rating after it. */
export const ratingChange = z.object({ table: id, reason: ratingReason, delta: z.int(), rating: count, at: count })
export type RatingChange = z.infer<typeof ratingChange>
