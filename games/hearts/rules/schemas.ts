import { DECK } from '@seatkeeper/cards'
import * as z from 'zod'
import { PASS_SIZE } from './seats.ts'

/**
 * The rules that a table's options name only when it departs from them. So journals that are older than these rules
 * mean what they always did, and a page of release 0.1.0, which refuses an unknown option, can sit at a usual table.
 */
const USUAL = { passing: 'left-across-right-hold', moon: 'add', pointsOnFirstTrick: false } as const

const optionFields = z.strictObject({
  /** The match ends after the hand in which someone reaches this score. */
  target: z
    .int()
    .min(1)
    .max(500)
    .default(100)
    .meta({ examples: [25, 50, 75, 100, 150, 200] }),
  passing: z
    .enum(['left-across-right-hold', 'left-right-across-hold', 'left-right-across', 'left', 'hold'])
    .optional()
    .meta({ default: USUAL.passing }),
  /** 26 to each of the others, or off the shooter. `protect` adds, unless that would lose the shooter the match. */
  moon: z.enum(['add', 'subtract', 'protect', 'none']).optional().meta({ default: USUAL.moon }),
  queenBreaksHearts: z.boolean().default(true),
  jackOfDiamonds: z.boolean().default(false),
  pointsOnFirstTrick: z.boolean().optional().meta({ default: USUAL.pointsOnFirstTrick }),
})
export type HeartsOptions = z.infer<typeof optionFields>

export const heartsOptions = optionFields.overwrite(({ passing, moon, pointsOnFirstTrick, ...always }) => ({
  ...always,
  ...(passing && passing !== USUAL.passing && { passing }),
  ...(moon && moon !== USUAL.moon && { moon }),
  ...(pointsOnFirstTrick && { pointsOnFirstTrick }),
}))

/** With the usual rules filled in. */
export const houseRules = (options: HeartsOptions): Required<HeartsOptions> => ({ ...USUAL, ...options })

const card = z.enum(DECK)

export const heartsMove = z.union([
  z.strictObject({ play: card }),
  z.strictObject({ pass: z.array(card).length(PASS_SIZE) }),
  /** Plays out the rest of the hand, once its score is certain. */
  z.strictObject({ claim: z.literal(true) }),
])
export type HeartsMove = z.infer<typeof heartsMove>
