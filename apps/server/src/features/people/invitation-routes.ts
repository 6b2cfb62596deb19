import { coPlayers, invitationsPath, room, tableInvitations } from '@seatkeeper/api/people'
import { id, refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import { findCoPlayers } from './co-players.ts'
import type { Invitations } from './invitations.ts'
import type { ReadOnline } from './online.ts'
import { sitsIn, waitingRooms } from './waiting-rooms.ts'

interface InvitationRouteDependencies {
  db: Database
  tables: Tables
  invitations: Invitations
  readOnline: ReadOnline
}

const tags = ['people']
const params = z.object({ id })
const mostCoPlayers = 12

export function invitationRoutes(api: Api, { db, tables, invitations, readOnline }: InvitationRouteDependencies): void {
  api.get(
    invitationsPath,
    { schema: { tags, summary: 'The invitations that you can accept', response: orRefusal(tableInvitations) } },
    ({ caller }) => invitations.to(caller.account),
  )

  api.delete(
    `${invitationsPath}/:id`,
    { schema: { tags, summary: 'Decline the invitation to a table', params, response: orRefusal(z.object({})) } },
    async ({ caller, params }) => {
      await invitations.decline(caller.account, params.id)
      return {}
    },
  )

  api.get(
    '/api/me/co-players',
    { schema: { tags, summary: 'People whom you have played with', response: orRefusal(coPlayers) } },
    async ({ caller }) => {
      const [people, online] = await Promise.all([findCoPlayers(db, caller.account), readOnline()])
      return people
        .map((person) => ({ ...person, online: online.has(person.account) }))
        .sort((a, b) => Number(b.online) - Number(a.online))
        .slice(0, mostCoPlayers)
    },
  )

  api.get(
    '/api/rooms/:id',
    {
      schema: {
        tags,
        summary: "A waiting room's listing and invitations, for its players",
        params,
        response: orRefusal(room),
      },
    },
    async ({ caller, params: { id: tableId } }) => {
      const [found] = await waitingRooms(tables, [tableId])
      if (!found || !sitsIn(found, caller.account)) return refuse('not_seated')
      const include = { invitee: { select: { name: true } } }
      const rows = await db.tableInvitation.findMany({ where: { tableId }, include, orderBy: { createdAt: 'asc' } })
      return {
        listed: (await db.gameTable.count({ where: { id: tableId, listed: true } })) > 0,
        invited: rows.map(({ inviteeId, invitee, declined }) => ({ account: inviteeId, name: invitee.name, declined })),
        removed: found.removed,
      }
    },
  )
}
