import { isRefusal, type Reply, type Request } from '@seatkeeper/protocol'
import { ask } from './ask.ts'
import type { HeartsClient } from './client.ts'

const knockEvery = 1500

export const isKnock = (reply: Reply | undefined) => isRefusal(reply) && reply.refused === 'awaiting_approval'

/** Repeated as it was, a request for a rematch that has ended meanwhile would open another. */
const repeatOf = (request: Request): Request => (request.type === 'rematch' ? { ...request, joinOnly: true } : request)

/** A request for a seat in mid-match knocks, and must be repeated until the host has answered. Gives a way to stop. */
export function askUntilAnswered(client: HeartsClient, request: Request, onReply: (reply: Reply) => void): () => void {
  let wanted = true
  async function knock(asked: Request) {
    if (!wanted) return
    const reply = await ask(client, asked, () => wanted)
    onReply(reply)
    if (isKnock(reply)) setTimeout(() => void knock(repeatOf(request)), knockEvery)
  }
  void knock(request)
  return () => {
    wanted = false
  }
}
