import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { person } from './person.ts'

export const invitationsPath = '/api/me/invitations'

export const tableInvitation = z.object({ table: id, game: id, from: person })
export type TableInvitation = z.infer<typeof tableInvitation>

/** The answer of `GET /api/me/invitations`: those that can be accepted now, the oldest first. */
export const tableInvitations = z.array(tableInvitation)
