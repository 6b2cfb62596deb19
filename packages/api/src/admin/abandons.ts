import { abandonCause, abandonKind, count, dropReport, mode } from '@seatkeeper/protocol'
import * as z from 'zod'
import { abandonRecord, timeline } from '../discipline/index.ts'
import { reading } from './endpoint.ts'
import { byId, byPlayer, byTime, csvFile, exporting, moment, pageOf, paging, player } from './fields.ts'

/** The facts of the one sentence that sums up an abandon. The console words them. */
const abandonSummary = z.object({
  how: z.enum(['left', 'closed', 'silent', 'cut', 'background', 'no_show', 'idle', 'repeated']),
  absences: count,
  /** The round trip before the last drop. */
  latency: count.nullable(),
  /** Set when the player was alone in first or last place. */
  standing: z.object({ place: z.enum(['first', 'last']), by: count }).nullable(),
  /** Whether the server had a fault during the match. */
  fault: z.boolean(),
  /** What the client said when it came back. Nothing vouches for it. */
  claim: dropReport.nullable(),
})
export type AbandonSummary = z.infer<typeof abandonSummary>

const abandonRow = abandonRecord.extend({ player, gist: abandonSummary })
export type AbandonRow = z.infer<typeof abandonRow>

const abandonStory = abandonRow.extend({
  seat: count,
  originalKind: abandonKind,
  timeline,
  /** Everyone in the timeline, under today's name. */
  players: z.array(player),
  /** The earlier abandons that set the level. */
  earlier: z.array(abandonRecord),
  pardon: z.object({ at: moment, by: z.string().nullable(), reason: z.string().nullable() }).nullable(),
})
export type AbandonStory = z.infer<typeof abandonStory>

const abandonSorts = ['at', 'mode', 'cause', 'kind'] as const
const abandonFilter = z.object({
  ...byPlayer,
  ...byTime,
  mode: mode.optional(),
  cause: abandonCause.optional(),
  kind: abandonKind.optional(),
})
export type AbandonFilter = z.infer<typeof abandonFilter>

export const abandonsApi = {
  list: reading(
    '/abandons',
    'viewer',
    'The history of abandons',
    abandonFilter.extend(paging(abandonSorts)),
    pageOf(abandonRow),
  ),
  export: reading('/abandons.csv', 'viewer', 'Abandons as CSV', abandonFilter.extend(exporting(abandonSorts)), csvFile),
  read: reading('/abandon', 'viewer', 'One abandon, with its timeline and its penalty', byId, abandonStory),
}
