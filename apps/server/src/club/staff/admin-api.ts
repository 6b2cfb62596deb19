import { adminPrefix, atLeast, type Endpoint, type StaffMember } from '@seatkeeper/api/admin'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { FastifyReply } from 'fastify'
import type * as z from 'zod'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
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

/** The one way to add a route to the console's API, and the one place where roles are enforced. */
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
      const { access } = request.routeOptions.config
      if (!access) return undefined
      const staff = await this.logins.authenticate(request)
      request.setDecorator('staff', staff)
      if (access === 'anyone' || (staff && atLeast(staff.role, access))) return undefined
      return reply.send(refuse(staff ? 'forbidden' : 'unauthenticated'))
    })
  }

  /** Serves an endpoint that needs a role. */
  serve<Input extends z.ZodType, Answer extends z.ZodType>(
    endpoint: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, StaffMember>,
  ): void {
    this.serveAnyone(endpoint, async (input, staff, reply) =>
      staff ? handler(input, staff, reply) : refuse('unauthenticated'),
    )
  }

  /** Serves an endpoint whose caller may be logged out. */
  serveAnyone<Input extends z.ZodType, Answer extends z.ZodType>(
    { method, path, access, summary, input, answer }: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, StaffMember | null>,
  ): void {
    this.api.route({
      method,
      url: adminPrefix + path,
      config: { ...openToAnyone, access },
      schema: {
        tags: ['console'],
        summary,
        description: `Least role: ${access}`,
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
