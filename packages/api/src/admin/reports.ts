import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { reportCause } from '../chat/reports.ts'
import { sanctionKind } from '../discipline/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, byPlayer, moment, pageOf, paging, player, reasonedById, typedText } from './fields.ts'
import { sanctionOrder } from './penalties.ts'

const reportOutcome = z.enum(['dismissed', 'acted'])
const reportState = z.enum(['open', ...reportOutcome.options])

const reportRow = z.object({
  id,
  createdAt: moment,
  tableId: id,
  player,
  /** The player's name when they were reported. */
  name: z.string(),
  reporter: player,
  cause: reportCause,
  note: z.string(),
  outcome: reportOutcome.nullable(),
  sanction: sanctionKind.nullable(),
  handlerId: id.nullable(),
  handlerName: z.string().nullable(),
  reason: z.string().nullable(),
  reply: z.string().nullable(),
})
export type ReportRow = z.infer<typeof reportRow>

const attachedLine = z.object({
  id: z.int(),
  accountId: id,
  name: z.string(),
  /** As it was typed. */
  text: z.string(),
  /** What the table saw, if the word filter changed it. */
  shownAs: z.string().nullable(),
  at: moment,
})

export const reportsApi = {
  list: reading(
    '/reports',
    'viewer',
    "Players' reports of each other, oldest first",
    z.object({ ...byPlayer, state: reportState.optional(), ...paging(['createdAt'], 'asc') }),
    pageOf(reportRow),
  ),
  read: reading(
    '/report',
    'viewer',
    'One report, with the chat as it stood',
    byId,
    reportRow.extend({ lines: z.array(attachedLine) }),
  ),
  claim: action(
    '/reports/claim',
    'moderator',
    'Take a report, or put it back',
    reasonedById.extend({ mine: z.boolean() }),
    nothing,
  ),
  decide: action(
    '/reports/decide',
    'moderator',
    'Close a report with a sanction, whose reason the player sees, or with null dismiss it. The reporter sees `reply`',
    reasonedById.extend({ sanction: sanctionOrder.nullable(), reply: typedText.optional() }),
    nothing,
  ),
}
