import { refuse } from '@seatkeeper/protocol'
import type { Api } from '../../platform/http/api.ts'
import type { Caller, Logins } from '../accounts/logins.ts'
import type { Door } from './door.ts'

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
export function guardRoutes(api: Api, door: Door, logins: Logins): void {
  api.decorateRequest('caller')
  api.addHook('onRequest', async (request, reply) => {
    const { openTo } = request.routeOptions.config
    if (request.is404 || openTo === 'anyone' || (openTo === 'visitors' && door.isOpenToGuests)) return undefined
    const caller = await logins.authenticate(request.headers.cookie)
    if (!caller || !(await door.admits(caller))) return reply.send(refuse('unauthenticated'))
    request.caller = caller
    return undefined
  })
}
