import { Accounts } from './accounts/accounts.ts'
import { Logins } from './accounts/logins.ts'
import { accountRoutes } from './accounts/routes.ts'
import type { Context } from './context.ts'
import type { Api } from './http/api.ts'
import { createApi } from './http/create-api.ts'
import { auditRoutes } from './moderation/audit-routes.ts'
import { serveStaff } from './staff/serve-staff.ts'

/** Wires the features together. */
export async function createApp(context: Context): Promise<Api> {
  const { storage, settings, log } = context
  const api = await createApi(context)

  const logins = new Logins(storage.db, { onLoginsEnded: (ended) => log.debug({ logins: ended }, 'logins ended') })
  const accounts = new Accounts(storage.db, settings.rating.start, {
    onRenamed: (account, name) => log.debug({ account, name }, 'account renamed'),
  })
  accountRoutes(api, context, accounts, logins)

  const admin = serveStaff(api, context)
  auditRoutes(admin, storage.db)

  return api
}
