import { count, dropReason, faultCause, policy } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, nothing, reading } from './endpoint.ts'
import { message, reasoned } from './fields.ts'

export const overviewRange = z.enum(['15m', '1h', '6h', '24h', '7d'])

/** Sampled, and shown as the highest in each step of a chart. */
export const level = z.enum(['online', 'casualTables', 'rankedTables', 'tournamentTables', 'seatsAway'])
export type Level = z.infer<typeof level>

/** Counted, and summed in each step of a chart. `recoveryTime` is the milliseconds of all `recoveries` together. */
export const tally = z.enum(['attempts', 'byReplay', 'byView', 'recoveries', 'recoveryTime', 'backgrounded'])
export type Tally = z.infer<typeof tally>

/** Counted from the records themselves: abandons, and absences by their reason and when they ended. */
export const recorded = z.enum(['abandons', ...dropReason.options])
export type Recorded = z.infer<typeof recorded>

export const statisticPoint = z.record(
  z.enum(['at', 'slowest', ...level.options, ...tally.options, ...recorded.options]),
  z.number(),
)
export type StatisticPoint = z.infer<typeof statisticPoint>

export const overview = z.object({
  from: count,
  to: count,
  /** The milliseconds that one point covers. A step in which no node ran has no point. */
  step: count,
  now: z.record(level, count),
  points: z.array(statisticPoint),
  faults: z.array(z.object({ at: count, cause: faultCause })),
})
export type Overview = z.infer<typeof overview>

export const trouble = z.object({
  kind: z.enum(['step', 'effect', 'unknown']),
  table: z.string(),
  at: count,
  reason: z.string(),
})

export const overviewApi = {
  read: reading(
    '/overview',
    'viewer',
    'Statistics of play and reconnection',
    z.object({ range: overviewRange.default('1h') }),
    overview,
  ),
  troubles: reading(
    '/troubles',
    'viewer',
    'Steps that the database refuses, effects that keep failing, and tables that this node cannot read',
    nothing,
    z.array(trouble),
  ),
  policy: reading('/policy', 'viewer', 'The policy in force, with times in milliseconds', nothing, policy),
  announce: action(
    '/announce',
    'moderator',
    'Send a notice to everyone online',
    reasoned.extend({ text: message }),
    nothing,
  ),
}
