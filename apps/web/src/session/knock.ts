import type { ClubRequest } from '@seatkeeper/api'
import { isRefusal, type Reply } from '@seatkeeper/protocol'
import type { TableClient } from '@seatkeeper/react'
import { ask } from './ask.ts'

const knockEvery = 1500

export const isKnock = (reply: Reply | undefined) => isRefusal(reply) && reply.refused === 'awaiting_approval'

/** Repeated as it was, a request for a rematch that has ended meanwhile would open another. */
const repeatOf = (request: ClubRequest): ClubRequest =>
  request.type === 'rematch' ? { ...request, joinOnly: true } : request

/** A request for a seat in mid-match knocks, and must be repeated until the host has answered. Gives a way to stop. */
export function askUntilAnswered(
  client: TableClient,
  request: ClubRequest,
  onReply: (reply: Reply) => void,
): () => void {
  let wanted = true
  async function knock(asked: ClubRequest) {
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
