import { type ClubRequest, clubRequest, patiently } from '@seatkeeper/api'
import { comeBackAfter, isRefusal, refuse, type Reply } from '@seatkeeper/protocol'
import type { TableClient } from '@seatkeeper/react'
import { current } from './client.ts'

/** A request that concerns the queue goes through the ticket, which follows it. */
function send(client: TableClient, request: ClubRequest): Promise<Reply> {
  const ticket = current.get()?.ticket
  if (ticket && request.type === 'join_queue') return ticket.join({ mode: request.mode, game: request.game })
  if (ticket && request.type === 'leave_queue') return ticket.leave()
  return clubRequest.safeParse(request).success ? client.request(request) : Promise.resolve(refuse('malformed'))
}

/** Sends a request, and again for as long as the server is busy and the answer is wanted. */
export function ask(client: TableClient, request: ClubRequest, isWanted = () => true): Promise<Reply> {
  return patiently(
    async () => (isWanted() ? send(client, request) : {}),
    (reply) => (isRefusal(reply) && reply.detail === 'busy' ? comeBackAfter : undefined),
  )
}
