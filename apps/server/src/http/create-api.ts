import cookie from '@fastify/cookie'
import fastify, { type FastifyBaseLogger, LogController } from 'fastify'
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import type { Context } from '../context.ts'
import { limitRequests } from './allowance.ts'
import type { Api } from './api.ts'
import { serveApiDocs } from './api-docs.ts'
import { servePages } from './pages.ts'
import { answerWithRefusals } from './refusals.ts'
import { secure } from './security.ts'

/** Fastify with all that the features' routes have in common. */
export async function createApi({ environment, settings, storage, log }: Context): Promise<Api> {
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

  answerWithRefusals(api, storage)
  await secure(api, environment.PUBLIC_URL)
  limitRequests(api, settings.limits.requestsPerAddress)
  await api.register(cookie)
  await servePages(api)
  await serveApiDocs(api)
  return api
}
