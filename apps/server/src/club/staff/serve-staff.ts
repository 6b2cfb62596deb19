import { demoState } from '@seatkeeper/api/accounts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import { AdminApi } from './admin-api.ts'
import { apiTokenRoutes } from './api-token-routes.ts'
import { rosterRoutes } from './roster-routes.ts'
import { secondFactorRoutes } from './second-factor-routes.ts'
import { SecondFactors } from './second-factors.ts'
import { type SessionDependencies, sessionRoutes } from './session-routes.ts'
import { type StaffLoginDependencies, StaffLogins } from './staff-logins.ts'

/** Returns the way for other features to add the console's routes. */
export function serveStaff(api: Api, deps: SessionDependencies & StaffLoginDependencies): AdminApi {
  const logins = new StaffLogins(deps)
  const admin = new AdminApi(api, logins)
  const factors = new SecondFactors(deps)
  sessionRoutes(admin, deps, logins, factors)
  secondFactorRoutes(admin, deps, factors, logins)
  apiTokenRoutes(admin, deps.db, factors)
  rosterRoutes(admin, deps.db, deps.settings, factors)
  api.get(
    '/api/demo',
    { schema: { summary: 'Whether this server is a demo', response: orRefusal(demoState) }, config: openToAnyone },
    () => ({
      demo: deps.settings.console.demo,
    }),
  )
  return admin
}
