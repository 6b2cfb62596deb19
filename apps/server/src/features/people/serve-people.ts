import { isRefusal } from '@seatkeeper/protocol'
import { type GameTypes, isPrivate, type TableEvent } from '@seatkeeper/table'
import type { SocketRequests } from '../../club/admission/socket-requests.ts'
import type { Activity } from '../../club/tables/activity.ts'
import type { Api } from '../../platform/http/api.ts'
import { invitationRoutes } from './invitation-routes.ts'
import { type InvitationDependencies, Invitations } from './invitations.ts'
import { ListedTables } from './listed-tables.ts'
import { lobbyRoute } from './lobby-route.ts'
import { followOnline, type OnlineDependencies } from './online.ts'
import { privacyRoutes } from './privacy-routes.ts'

export interface PeopleDependencies extends OnlineDependencies, InvitationDependencies {
  requests: SocketRequests
  activity: Activity
}

const reviewEvery = 250
const reviewedAtOnce = 100

/** A table that is adopted begins with a `fault`. */
const changesRoom = new Set<TableEvent<GameTypes>['type']>(['seated', 'unseated', 'renamed', 'fault'])

/** Who is online, listed tables, invitations and blocks. */
export function servePeople(api: Api, deps: PeopleDependencies): void {
  const { jobs, topics, requests, activity } = deps
  const readOnline = followOnline(deps)
  const listedTables = new ListedTables(deps)
  const invitations = new Invitations(deps)

  // A step only marks its table, so that none waits for a query.
  const changedRooms = new Set<string>()
  activity.on('step', ({ step, state: { board, game } }) => {
    if (!isPrivate(board) || step.setup) return
    const hasChanged = step.events.some(
      ({ type }) => type === 'started' || (game === null && (type === 'ended' || changesRoom.has(type))),
    )
    if (hasChanged) changedRooms.add(board.id)
  })
  jobs.repeat('following the waiting rooms', reviewEvery, async () => {
    const rooms = [...changedRooms].slice(0, reviewedAtOnce)
    if (rooms.length === 0) return
    for (const room of rooms) changedRooms.delete(room)
    topics.changedSoon('lobby')
    await invitations.review(rooms).catch((error: unknown) => {
      for (const room of rooms) changedRooms.add(room)
      throw error
    })
  })

  requests.handle({
    async list_table({ table, listed }, requester) {
      const reply = await listedTables.setListed(requester, table, listed)
      if (!isRefusal(reply)) changedRooms.add(table)
      return reply
    },
    join_listed_table: ({ table }, requester) => listedTables.join(requester, table),
    invite: ({ account, game }, requester) => invitations.invite(requester, account, game),
    accept_invitation: ({ table }, requester) => invitations.accept(requester, table),
  })
  lobbyRoute(api, { ...deps, listedTables, readOnline })
  invitationRoutes(api, { ...deps, invitations, readOnline })
  privacyRoutes(api, deps)
}
