import type { FastifyReply } from 'fastify'

/** Aborts when nobody is left to answer. The request's own `close` comes as soon as its body has been read. */
export function callerGone({ raw }: FastifyReply): AbortSignal {
  if (raw.closed) return AbortSignal.abort()
  const controller = new AbortController()
  raw.once('close', () => raw.writableFinished || controller.abort())
  return controller.signal
}
