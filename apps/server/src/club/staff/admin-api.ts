import {
  adminPrefix,
  atLeast,
  type Endpoint,
  grants,
  scopeFor,
  secondFactorApi,
  sessionApi,
} from '@seatkeeper/api/admin'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { FastifyReply } from 'fastify'
import type * as z from 'zod'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { StaffCaller } from './staff-caller.ts'
import type { StaffLogins } from './staff-logins.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Endpoint['access']
  }
}

type Handler<Input extends z.ZodType, Answer extends z.ZodType, Caller> = (
  input: z.output<Input>,
  staff: Caller,
  reply: FastifyReply,
) => Promise<z.output<Answer> | Refusal>

type Route = Pick<Endpoint, 'method' | 'path' | 'access'>

function refusalOfToken(route: Route, scopes: string[]): Refusal | undefined {
  if (route.path === sessionApi.read.path) return undefined
  const needed = scopeFor(route)
  if (!needed) return refuse('forbidden', 'closed_to_tokens')
  return grants(scopes, needed) ? undefined : refuse('forbidden', `needs the scope ${needed}`)
}

const isForEnrolling = ({ path }: Route) => path.startsWith(secondFactorApi.read.path)

/** The one way to add a route to the console's API, and the one place where roles and scopes are enforced. */
export class AdminApi {
  constructor(
    private readonly api: Api,
    private readonly logins: StaffLogins,
  ) {
    api.decorateRequest('staff', null)
    api.addHook('onRoute', ({ url, config }) => {
      if (url.startsWith(adminPrefix) && !config?.access) throw new Error(`${url} does not say who may call it`)
    })
    // Before the body is read, so that a stranger learns nothing from its validation.
    api.addHook('onRequest', async (request, reply) => {
      const { access, url } = request.routeOptions.config
      if (!access) return undefined
      const staff = await this.logins.authenticate(request)
      request.setDecorator('staff', staff)
      const method = ['GET', 'HEAD'].includes(request.method) ? 'GET' : 'POST'
      const refused = this.refusalOf({ method, path: url.slice(adminPrefix.length), access }, staff)
      return refused && reply.send(refused)
    })
  }

  private refusalOf(route: Route, staff: StaffCaller | null): Refusal | undefined {
    const outOfScope = staff?.token && refusalOfToken(route, staff.token.scopes)
    if (outOfScope || route.access === 'anyone') return outOfScope
    if (!staff) return refuse('unauthenticated')
    if (this.logins.mustEnrol(staff) && !isForEnrolling(route)) return refuse('forbidden', 'must_enrol')
    return atLeast(staff.role, route.access) ? undefined : refuse('forbidden')
  }

  /** Serves an endpoint that needs a role. */
  serve<Input extends z.ZodType, Answer extends z.ZodType>(
    endpoint: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, StaffCaller>,
  ): void {
    this.serveAnyone(endpoint, async (input, staff, reply) =>
      staff ? handler(input, staff, reply) : refuse('unauthenticated'),
    )
  }

  /** Serves an endpoint whose caller may be logged out. */
  serveAnyone<Input extends z.ZodType, Answer extends z.ZodType>(
    { method, path, access, summary, input, answer }: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, StaffCaller | null>,
  ): void {
    const scope = scopeFor({ method, path })
    this.api.route({
      method,
      url: adminPrefix + path,
      config: { ...openToAnyone, access },
      schema: {
        tags: ['console'],
        summary,
        description: `Least role: ${access}. ${scope ? `An API token needs the scope ${scope}` : 'No scope of an API token covers it'}.`,
        ...(scope && { security: [{ apiToken: [] }, {}] }),
        [method === 'GET' ? 'querystring' : 'body']: input,
        response: orRefusal<z.ZodType>(answer),
      },
      handler: (request, reply) => {
        const validated = (method === 'GET' ? request.query : request.body) as z.output<Input>
        return handler(validated, request.getDecorator('staff'), reply)
      },
    })
  }
}
