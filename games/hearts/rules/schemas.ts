import { DECK } from '@seatkeeper/cards'
import * as z from 'zod'
import { PASS_SIZE } from './seats.ts'

export const heartsOptions = z.strictObject({
  /** The match ends after the hand in which someone reaches this score. */
  target: z
    .int()
    .min(1)
    .max(500)
    .default(100)
    .meta({ examples: [25, 50, 75, 100, 150, 200] }),
  queenBreaksHearts: z.boolean().default(true),
  jackOfDiamonds: z.boolean().default(false),
})
export type HeartsOptions = z.infer<typeof heartsOptions>

const card = z.enum(DECK)

export const heartsMove = z.union([
  z.strictObject({ play: card }),
  z.strictObject({ pass: z.array(card).length(PASS_SIZE) }),
])
export type HeartsMove = z.infer<typeof heartsMove>
