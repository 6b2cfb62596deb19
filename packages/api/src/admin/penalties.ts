import { count, id, mode } from '@seatkeeper/protocol'
import * as z from 'zod'
import { restrictionKind, sanctionKind } from '../discipline/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import {
  byPlayer,
  byTime,
  csvFile,
  exporting,
  moment,
  pageOf,
  paging,
  player,
  reasoned,
  reasonedById,
} from './fields.ts'

/** A penalty is `active` while its ban lasts, and a sanction until it ends or is lifted. */
const penaltyState = z.enum(['active', 'past', 'pardoned'])
const sanctionState = z.enum(['active', 'past', 'lifted'])

const penaltyRow = z.object({
  id,
  at: moment,
  player,
  mode,
  state: penaltyState,
  level: count,
  deducted: count,
  banEndsAt: moment.nullable(),
  disqualified: z.boolean(),
  pardonedBy: z.string().nullable(),
})
export type PenaltyRow = z.infer<typeof penaltyRow>

const penaltySorts = ['at', 'level', 'deducted'] as const
const penaltyFilter = z.object({ ...byPlayer, ...byTime, state: penaltyState.optional() })
export type PenaltyFilter = z.infer<typeof penaltyFilter>

/** The most penalties that one range may pardon. */
export const rangeLimit = 2000
const range = z.object({ from: moment, to: moment })
const rangeTotals = z.object({ penalties: count, refund: count })

export const penaltiesApi = {
  list: reading(
    '/penalties',
    'viewer',
    'Penalties for abandons',
    penaltyFilter.extend(paging(penaltySorts)),
    pageOf(penaltyRow),
  ),
  export: reading(
    '/penalties.csv',
    'viewer',
    'Penalties as CSV',
    penaltyFilter.extend(exporting(penaltySorts)),
    csvFile,
  ),
  pardon: action('/penalties/pardon', 'moderator', 'Pardon a penalty', reasonedById, z.object({ refund: count })),
  previewRange: reading(
    '/penalties/range',
    'viewer',
    'What pardoning a time range would do',
    range,
    rangeTotals.extend({ players: count, bans: count }),
  ),
  pardonRange: action(
    '/penalties/pardon-range',
    'moderator',
    'Pardon a time range, if it still holds the `expected` number of penalties',
    reasoned.extend({ ...range.shape, expected: count }),
    rangeTotals,
  ),
}

const sanctionRow = z.object({
  id,
  at: moment,
  player,
  kind: sanctionKind,
  state: sanctionState,
  reason: z.string(),
  imposedBy: z.string(),
  endsAt: moment.nullable(),
  liftedBy: z.string().nullable(),
})
export type SanctionRow = z.infer<typeof sanctionRow>

const sanctionSorts = ['at', 'kind'] as const
const sanctionFilter = z.object({
  ...byPlayer,
  ...byTime,
  kind: sanctionKind.optional(),
  state: sanctionState.optional(),
})
export type SanctionFilter = z.infer<typeof sanctionFilter>

const tenYears = 3653 * 24 * 3_600_000

export const sanctionOrder = z.object({ kind: sanctionKind, duration: z.int().min(1).max(tenYears).nullable() })

/** The most players that one order may sanction. */
export const mostSanctioned = 50

export const sanctionsApi = {
  list: reading(
    '/sanctions',
    'viewer',
    'Warnings, bans, mutes and suspensions',
    sanctionFilter.extend(paging(sanctionSorts)),
    pageOf(sanctionRow),
  ),
  export: reading(
    '/sanctions.csv',
    'viewer',
    'Sanctions as CSV',
    sanctionFilter.extend(exporting(sanctionSorts)),
    csvFile,
  ),
  impose: action(
    '/sanctions/impose',
    'moderator',
    'Sanction the player `id` for `duration` milliseconds, or with null for good. The player sees the reason',
    reasonedById.extend(sanctionOrder.shape),
    nothing,
  ),
  imposeOnSeveral: action(
    '/sanctions/impose-several',
    'moderator',
    'Give several players the same sanction: all of them, or none',
    reasoned.extend({ ids: z.array(id).min(1).max(mostSanctioned), ...sanctionOrder.shape }),
    nothing,
  ),
  lift: action('/sanctions/lift', 'moderator', 'Lift a sanction', reasonedById, nothing),
}

/** A sanction or a penalty that binds browsers. It has that one's id. */
const browserRestrictionRow = z.object({
  id,
  at: moment,
  /** Whom it was given to. Null once that account is deleted. */
  player: player.nullable(),
  kind: restrictionKind,
  forAbandon: z.boolean(),
  endsAt: moment.nullable(),
})
export type BrowserRestrictionRow = z.infer<typeof browserRestrictionRow>

export const browserRestrictionsApi = {
  list: reading(
    '/browser-restrictions',
    'viewer',
    'Running restrictions that bind browsers: all, or those in which the player `id` is logged in',
    z.object({ id: id.optional(), ...paging(['at']) }),
    pageOf(browserRestrictionRow),
  ),
  free: action(
    '/browser-restrictions/free',
    'moderator',
    'Free the browsers that a sanction or a penalty binds. It stands for its own account',
    reasonedById,
    nothing,
  ),
}
