import * as z from 'zod'
import { DECK } from './cards.ts'
import { PASS_SIZE } from './seats.ts'

export const TARGET_LIMITS = { min: 1, max: 500 } as const

export const heartsOptions = z.strictObject({
  /** The match ends after the hand in which someone reaches this score. */
  target: z.int().min(TARGET_LIMITS.min).max(TARGET_LIMITS.max).default(100),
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
