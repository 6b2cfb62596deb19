import { isRefusal, type Reply } from '@seatkeeper/protocol'
import type { Requester, SocketRequests } from '../../club/admission/socket-requests.ts'
import type { Api } from '../../platform/http/api.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import { botTableRoutes } from './bot-tables.ts'
import { type PrivateTableDependencies, PrivateTables } from './private-tables.ts'
import { Queue, type QueueDependencies } from './queue.ts'
import { type RematchOfferDependencies, serveRematchOffers } from './rematch-offers.ts'

export interface LobbyDependencies extends QueueDependencies, PrivateTableDependencies, RematchOfferDependencies {
  jobs: Jobs
  requests: SocketRequests
}

const matchEvery = 200

/** The ways to a seat. It gives back the two on which invitations and listed tables build. */
export function serveLobby(api: Api, deps: LobbyDependencies) {
  const privateTables = new PrivateTables(deps)
  const queue = new Queue(deps)

  async function leavingQueue(requester: Requester, seating: Promise<Reply>): Promise<Reply> {
    const reply = await seating
    if (!isRefusal(reply)) await queue.leave(requester)
    return reply
  }

  deps.requests.handle({
    create_table: (request, requester) => leavingQueue(requester, privateTables.create(requester, request)),
    join_table: ({ code }, requester) => leavingQueue(requester, privateTables.join(requester, code)),
    take_seat_back: ({ table }, requester) => leavingQueue(requester, privateTables.takeSeatBack(requester, table)),
    rematch: ({ table, joinOnly }, requester) =>
      leavingQueue(requester, privateTables.rematch(requester, table, joinOnly)),
    same_deal: ({ table }, requester) => leavingQueue(requester, privateTables.sameDeal(requester, table)),
    join_queue: (request, requester) => queue.join(requester, request),
    leave_queue: (_request, requester) => queue.leave(requester),
  })
  deps.jobs.repeat('matchmaking', matchEvery, () => queue.match())
  botTableRoutes(api, deps)
  serveRematchOffers(api, deps)
  return {
    openTable: (requester: Requester, game: string | undefined) =>
      leavingQueue(requester, privateTables.create(requester, { type: 'create_table', game, withBots: false })),
    sitAt: (requester: Requester, table: string) => leavingQueue(requester, privateTables.sit(requester, table)),
  }
}
