import cookie from '@fastify/cookie'
import fastify, { type FastifyBaseLogger, LogController } from 'fastify'
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import type { Context } from '../context.ts'
import type { Entrance } from '../queues/entrance.ts'
import { limitRequests } from './allowance.ts'
import type { Api } from './api.ts'
import { serveApiDocs } from './api-docs.ts'
import { callerGone } from './caller-gone.ts'
import { servePages } from './pages.ts'
import { basePathOf } from './public-address.ts'
import { answerWithRefusals } from './refusals.ts'
import { secure } from './security.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Like a move, it does not wait at the entrance. */
    isPartOfPlay?: true
  }
}

/** Fastify with all that the features' routes have in common. */
export async function createApi({ environment, settings, storage, log }: Context, entrance: Entrance): Promise<Api> {
  const loggerInstance: FastifyBaseLogger = log
  const api = fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: !log.isLevelEnabled('debug') }),
    trustProxy: settings.trustProxy,
    bodyLimit: settings.limits.bodyBytes,
    requestTimeout: 30_000,
    // A client that has gone silent must not hold up a shutdown.
    forceCloseConnections: true,
  }).withTypeProvider<ZodTypeProvider>()
  api.setValidatorCompiler(validatorCompiler)
  api.setSerializerCompiler(serializerCompiler)

  await secure(api, environment.PUBLIC_URL)
  answerWithRefusals(api, storage)
  limitRequests(api, settings.limits.requestsPerAddress)
  api.addHook('onRequest', async ({ routeOptions: { url, config } }, reply) => {
    if (url?.startsWith('/api/') && !config.isPartOfPlay) await entrance.enter(callerGone(reply))
  })
  await api.register(cookie)
  const basePath = basePathOf(environment.PUBLIC_URL)
  await servePages(api, basePath)
  await serveApiDocs(api, basePath)
  return api
}
