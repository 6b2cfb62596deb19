import { abandonCause, abandonKind, count, id, mode, policy } from '@seatkeeper/protocol'
import * as z from 'zod'

export const appealLength = 1000

export const appealOutcome = z.enum(['upheld', 'pardoned'])
export type AppealOutcome = z.infer<typeof appealOutcome>

/** The body of `POST /api/penalties/:id/appeal`. */
export const appealRequest = z.object({
  text: z
    .string()
    .overwrite((text) => text.replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, (found) => (found === '\t' ? ' ' : '')).trim())
    .min(1, 'appeal_empty')
    .max(appealLength, 'appeal_too_long'),
})

export const appealRecord = z.object({
  text: z.string(),
  at: count,
  outcome: appealOutcome.nullable(),
  reply: z.string().nullable(),
})
export type AppealRecord = z.infer<typeof appealRecord>

const penaltyRecord = z.object({
  level: count,
  multiplier: count,
  /** The ids of the earlier abandons that set the level. */
  because: z.array(id),
  baseDeduction: count,
  deducted: count,
  banEndsAt: count.nullable(),
  disqualified: z.boolean(),
  countsUntil: count.nullable(),
  pardonedAt: count.nullable(),
  appeal: appealRecord.nullable(),
})
export type PenaltyRecord = z.infer<typeof penaltyRecord>

/** An abandon, its penalty and that penalty's appeal share one id. */
export const abandonRecord = z.object({
  id,
  table: id,
  mode,
  cause: abandonCause,
  /** The length of the limit that was reached. */
  limit: count.nullable(),
  kind: abandonKind,
  at: count,
  penalty: penaltyRecord.nullable(),
})
export type AbandonRecord = z.infer<typeof abandonRecord>

export const sanctionKind = z.enum(['warning', 'ban', 'mute', 'suspension'])
export type SanctionKind = z.infer<typeof sanctionKind>

export const sanctionRecord = z.object({
  id,
  kind: sanctionKind,
  reason: z.string(),
  at: count,
  /** Null means for good. */
  endsAt: count.nullable(),
  liftedAt: count.nullable(),
})
export type SanctionRecord = z.infer<typeof sanctionRecord>

export const restrictionKind = sanctionKind.exclude(['warning'])

/** What binds this browser because of another account, of which it says nothing. A null end means for good. */
export const browserRestriction = z.object({ kind: restrictionKind, endsAt: count.nullable() })
export type BrowserRestriction = z.infer<typeof browserRestriction>

/** A report of the player's own that has been dealt with. It does not say how. */
const handledReport = z.object({ id, name: z.string(), at: count, reply: z.string().nullable() })
export type HandledReport = z.infer<typeof handledReport>

/** The answer of `GET /api/me/standing`: whatever is in force, and whatever the player has not yet dismissed. */
export const standing = z.object({
  serverTime: count,
  abandons: z.array(abandonRecord.extend({ inForce: z.boolean() })),
  sanctions: z.array(sanctionRecord.extend({ inForce: z.boolean() })),
  browser: z.array(browserRestriction),
  reports: z.array(handledReport),
  /** How many more matches the player must finish before ranked opens. */
  matchesBeforeRanked: count,
})
export type Standing = z.infer<typeof standing>

/** The answer of `GET /api/me/cost-of-leaving`. `deduction` already allows for the rating's floor. */
export const costOfLeaving = z.object({
  mode,
  kind: z.enum(['counted', 'harmless']),
  earlier: count,
  level: count,
  multiplier: count,
  deduction: count,
  ban: count,
  disqualified: z.boolean(),
})
export type CostOfLeaving = z.infer<typeof costOfLeaving>

/** The answer of `GET /api/limits`. */
export const modeLimits = policy.pick({ modes: true, penalties: true })
export type ModeLimits = z.infer<typeof modeLimits>
