import * as z from 'zod'
import { PACK } from './cards.ts'
import { MOST_CARDS } from './combinations.ts'

export const douDizhuOptions = z.strictObject({
  /** The length of the match. A deal that nobody bids for does not count. */
  hands: z
    .int()
    .min(1)
    .max(24)
    .default(6)
    .meta({ examples: [1, 3, 6, 9, 12] }),
})
export type DouDizhuOptions = z.infer<typeof douDizhuOptions>

export const BIDS = [1, 2, 3] as const
export const TOP_BID = 3

/** `pass` declines to bid, or to beat the lead. */
export const douDizhuMove = z.union([
  z.literal('pass'),
  z.strictObject({ bid: z.literal(BIDS) }),
  z.strictObject({ play: z.array(z.enum(PACK)).min(1).max(MOST_CARDS) }),
  /** Goes out at once, by plays that nobody can beat. */
  z.strictObject({ claim: z.literal(true) }),
])
export type DouDizhuMove = z.infer<typeof douDizhuMove>
