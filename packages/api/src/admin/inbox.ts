import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { appealOutcome } from '../discipline/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, byPlayer, message, moment, pageOf, paging, player, reasoned, reasonedById } from './fields.ts'

export const inboxKind = z.enum(['appeals', 'reports'])
export type InboxKind = z.infer<typeof inboxKind>

export const inboxApi = {
  counts: reading('/inbox', 'viewer', 'How many items of each kind are open', nothing, z.record(inboxKind, count)),
}

/** It has its abandon's id. */
const appealRow = z.object({
  id,
  createdAt: moment,
  player,
  text: z.string(),
  handlerId: id.nullable(),
  handlerName: z.string().nullable(),
  outcome: appealOutcome.nullable(),
  reply: z.string().nullable(),
})
export type AppealRow = z.infer<typeof appealRow>

const appealState = z.enum(['open', ...appealOutcome.options])

export const appealsApi = {
  list: reading(
    '/appeals',
    'viewer',
    'Appeals, oldest first',
    z.object({ ...byPlayer, state: appealState.optional(), ...paging(['createdAt'], 'asc') }),
    pageOf(appealRow),
  ),
  read: reading('/appeal', 'viewer', 'One appeal', byId, appealRow),
  claim: action(
    '/appeals/claim',
    'moderator',
    'Take an appeal, or put it back',
    reasonedById.extend({ mine: z.boolean() }),
    nothing,
  ),
  decide: action(
    '/appeals/decide',
    'moderator',
    'Uphold or pardon the penalty, with a reply that the player sees',
    reasonedById.extend({ outcome: appealOutcome, reply: message }),
    nothing,
  ),
}

export const mostSavedReplies = 50

export const savedReply = z.object({ id, text: z.string() })
export type SavedReply = z.infer<typeof savedReply>

export const savedRepliesApi = {
  list: reading('/replies', 'viewer', 'The saved replies, oldest first', nothing, z.array(savedReply)),
  save: action(
    '/replies/save',
    'moderator',
    'Add a saved reply, or change the one with this `id`',
    reasoned.extend({ id: id.optional(), text: message }),
    nothing,
  ),
  remove: action('/replies/delete', 'moderator', 'Delete a saved reply', reasonedById, nothing),
}
