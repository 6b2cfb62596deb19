import cookie from '@fastify/cookie'
import fastify, { type FastifyBaseLogger, LogController } from 'fastify'
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import type { Storage } from '../database/storage.ts'
import type { RequestQueue } from '../load/request-queue.ts'
import type { Log } from '../process/log.ts'
import type { Environment } from '../settings/environment.ts'
import type { Settings } from '../settings/schema.ts'
import type { Api } from './api.ts'
import { serveApiDocs } from './api-docs.ts'
import { callerGone } from './caller-gone.ts'
import { servePages } from './pages.ts'
import { basePathOf } from './public-address.ts'
import { limitRequests } from './rate-limiter.ts'
import { answerWithRefusals } from './refusals.ts'
import { secure } from './security.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Like a move, it does not wait in the request queue. */
    isPartOfPlay?: true
  }
}

interface ApiDependencies {
  environment: Environment
  settings: Settings
  storage: Storage
  log: Log
  requestQueue: RequestQueue
}

/** Fastify with all that the features' routes have in common. */
export async function createApi({ environment, settings, storage, log, requestQueue }: ApiDependencies): Promise<Api> {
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

  await secure(api, environment)
  answerWithRefusals(api, storage)
  limitRequests(api, settings.limits.requestsPerAddress)
  api.addHook('onRequest', async ({ routeOptions: { url, config } }, reply) => {
    if (url?.startsWith('/api/') && !config.isPartOfPlay) await requestQueue.enter(callerGone(reply))
  })
  await api.register(cookie)
  const basePath = basePathOf(environment.PUBLIC_URL)
  await servePages(api, basePath, () => settings.club.name)
  await serveApiDocs(api, basePath)
  return api
}
