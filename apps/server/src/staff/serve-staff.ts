import { demoState } from '@seatkeeper/protocol/accounts'
import type { Context } from '../context.ts'
import { type Api, openToAnyone } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import { AdminApi } from './admin-api.ts'
import { rosterRoutes } from './roster-routes.ts'
import { sessionRoutes } from './session-routes.ts'
import { StaffLogins } from './staff-logins.ts'

/** Returns the way for other features to add the console's routes. */
export function serveStaff(api: Api, context: Context): AdminApi {
  const logins = new StaffLogins(context)
  const admin = new AdminApi(api, logins)
  sessionRoutes(admin, context, logins)
  rosterRoutes(admin, context)
  api.get(
    '/api/demo',
    { schema: { summary: 'Whether this server is a demo', response: orRefusal(demoState) }, config: openToAnyone },
    () => ({
      demo: context.settings.console.demo,
    }),
  )
  return admin
}
