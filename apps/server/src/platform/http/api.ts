import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify'
import type { ZodTypeProvider } from 'fastify-type-provider-zod'

/** Fastify, with bodies and answers typed by their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>

/** For a route's `config`. See `club/admission/guard.ts`. */
export const openToAnyone = { openTo: 'anyone' } as const
export const openToVisitors = { openTo: 'visitors' } as const

/** For the routes that a library adds. */
export async function registerOpenRoutes(api: Api, register: (scope: FastifyInstance) => Promise<unknown>) {
  await api.register(async (scope) => {
    scope.addHook('onRoute', (route) => {
      route.config = { ...route.config, ...openToAnyone }
    })
    await register(scope)
  })
}
