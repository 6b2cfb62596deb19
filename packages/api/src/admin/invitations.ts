import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, nothing, reading } from './endpoint.ts'
import { moment, pageOf, paging, reasoned, reasonedById } from './fields.ts'

export const invitationLimits = { places: 1_000, days: 365 }

const invitationRow = z.object({
  id,
  places: count,
  used: count,
  invitedBy: z.string(),
  reason: z.string(),
  expiresAt: moment,
})

export const invitationsApi = {
  list: reading(
    '/invitations',
    'viewer',
    'Invitations to register that have not expired',
    z.object(paging(['expiresAt'])),
    pageOf(invitationRow),
  ),
  create: action(
    '/invitations/create',
    'moderator',
    'Make a code with which so many people can register, at /register#code',
    reasoned.extend({
      places: z.int().min(1).max(invitationLimits.places),
      days: z.int().min(1).max(invitationLimits.days),
    }),
    z.object({ code: z.string(), address: z.string().nullable() }),
  ),
  revoke: action('/invitations/revoke', 'moderator', 'Withdraw an invitation', reasonedById, nothing),
}
