import { preferences, preferencesChange, readPreferences } from '@seatkeeper/api/accounts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'

/** They are read with the account, so that a page has them before it draws anything. */
export function preferenceRoutes(api: Api, { db, notifier }: { db: Database; notifier: Notifier }): void {
  api.patch(
    '/api/me/preferences',
    {
      schema: {
        tags: ['accounts'],
        summary: 'Change some preferences, and leave the rest',
        body: preferencesChange,
        response: orRefusal(preferences),
      },
    },
    async ({ caller, body }) => {
      // Merged in one statement, so that of two changes at once neither is lost.
      const [row] = await db.$queryRaw<{ preferences: unknown }[]>`
        UPDATE "Account" SET preferences = preferences || ${JSON.stringify(body)}::jsonb
        WHERE id = ${caller.account} AND "deletedAt" IS NULL RETURNING preferences`
      notifier.notify(caller.account, { type: 'account_changed' })
      return readPreferences(row?.preferences)
    },
  )
}
