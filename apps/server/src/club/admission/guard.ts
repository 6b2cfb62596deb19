import { refuse } from '@seatkeeper/protocol'
import type { Api } from '../../platform/http/api.ts'
import type { DoorSettings } from '../../platform/settings/sections.ts'
import type { Caller, Logins } from '../accounts/logins.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /**
     * Without it, a route is for players who are logged in. `visitors` opens it to anyone who could enter as a guest.
     * A route that checks a token or a staff login of its own is open to `anyone`.
     */
    openTo?: 'anyone' | 'visitors'
  }
  interface FastifyRequest {
    /** On a route that is not declared open. */
    caller: Caller
  }
}

/** Closes every route that is not declared open. It answers before the body is read, so a stranger learns nothing. */
export function guardRoutes(api: Api, door: DoorSettings, logins: Logins): void {
  api.decorateRequest('caller')
  api.addHook('onRequest', async (request, reply) => {
    const { openTo } = request.routeOptions.config
    if (request.is404 || openTo === 'anyone' || (openTo === 'visitors' && door.guests)) return undefined
    const caller = await logins.authenticate(request.headers.cookie)
    if (!caller || !(caller.registered || door.guests)) return reply.send(refuse('unauthenticated'))
    request.caller = caller
    return undefined
  })
}
