import { isRefusal, type Reply, type Request } from '@seatkeeper/protocol'
import type { HeartsClient } from './client.ts'

const knockEvery = 1500

export const isKnock = (reply: Reply | undefined) => isRefusal(reply) && reply.refused === 'awaiting_approval'

/** A request for a seat in mid-match knocks, and must be repeated until the host has answered. Gives a way to stop. */
export function askUntilAnswered(client: HeartsClient, request: Request, onReply: (reply: Reply) => void): () => void {
  let wanted = true
  async function ask() {
    if (!wanted) return
    const reply = await client.request(request)
    onReply(reply)
    if (isKnock(reply)) setTimeout(() => void ask(), knockEvery)
  }
  void ask()
  return () => {
    wanted = false
  }
}
