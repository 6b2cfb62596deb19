import { createHash, timingSafeEqual } from 'node:crypto'
import { refuse } from '@seatkeeper/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'

const digest = (text: string) => createHash('sha256').update(text).digest()

/** An `onRequest` hook for a route that programs call with a fixed token. */
export function requireBearer(token: string) {
  const expected = digest(`Bearer ${token}`)
  return async ({ headers }: FastifyRequest, reply: FastifyReply) =>
    timingSafeEqual(digest(headers.authorization ?? ''), expected) ? undefined : reply.send(refuse('unauthenticated'))
}
