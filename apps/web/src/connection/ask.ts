import { patiently } from '@seatkeeper/browser'
import { comeBackAfter, isRefusal, type Reply, type Request } from '@seatkeeper/protocol'
import type { HeartsClient } from './client.ts'

/** Sends a request, and again for as long as the server is busy and the answer is wanted. */
export function ask(client: HeartsClient, request: Request, isWanted = () => true): Promise<Reply> {
  return patiently(
    async () => (isWanted() ? client.request(request) : {}),
    (reply) => (isRefusal(reply) && reply.detail === 'busy' ? comeBackAfter : undefined),
  )
}
