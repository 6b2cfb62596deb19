import { comeBackAfter, isRefusal, type Refusal, type RefusalCode, refusal, refuse } from '@seatkeeper/protocol'
import { Busy } from '@seatkeeper/store'
import type { FastifyError } from 'fastify'
import type * as z from 'zod'
import type { Storage } from '../database/storage.ts'
import type { Api } from './api.ts'

/** Any other refusal is a conflict with the state of things. */
const statuses: Partial<Record<RefusalCode, number>> = {
  malformed: 400,
  unauthenticated: 401,
  wrong_password: 401,
  forbidden: 403,
  registered_only: 403,
  banned: 403,
  suspended: 403,
  muted: 403,
  invite_required: 403,
  guests_disabled: 403,
  not_found: 404,
  no_such_table: 404,
  too_large: 413,
  rate_limited: 429,
  server_error: 500,
  unavailable: 503,
  server_full: 503,
}

/** A route's `response` schema: this answer, or a refusal. */
export function orRefusal<Answer extends z.ZodType>(answer: Answer) {
  return { 200: answer, default: refusal }
}

function clientFault({ validation, statusCode = 500, message }: FastifyError): Refusal | undefined {
  const [issue] = validation ?? []
  if (issue) {
    // A schema that words its complaint as a code, such as `name_too_long`, means it for the apps to translate.
    const isCode = /^[a-z_]+$/.test(issue.message ?? '')
    return refuse('malformed', isCode ? issue.message : `${issue.instancePath.slice(1) || 'body'}: ${issue.message}`)
  }
  if (statusCode === 403) return refuse('forbidden')
  if (statusCode === 413) return refuse('too_large')
  return statusCode < 500 ? refuse('malformed', message) : undefined
}

/** A handler returns a refusal as a value, and it gets its status here. Errors become refusals too. */
export function answerWithRefusals(api: Api, storage: Storage): void {
  api.addHook('preSerialization', async (_request, reply, payload) => {
    if (isRefusal(payload)) reply.code(statuses[payload.refused] ?? 409)
    return payload
  })

  // Every query would wait, for as long as it takes someone to make room.
  api.addHook('onRequest', async ({ url }, reply) => {
    const mustWait = storage.disk.isFull && url.startsWith('/api/')
    return mustWait ? reply.send(refuse('unavailable', 'disk_full')) : undefined
  })

  api.setErrorHandler(async (error: FastifyError, request, reply) => {
    if (error instanceof Busy) {
      // A crowd that waits elsewhere need not hold its connections.
      reply.headers({ 'retry-after': comeBackAfter / 1000, connection: 'close' })
      return refuse('unavailable', 'busy')
    }
    const fault = clientFault(error)
    if (fault) return fault
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed')
    return refuse((await storage.answers()) ? 'server_error' : 'unavailable')
  })
}
