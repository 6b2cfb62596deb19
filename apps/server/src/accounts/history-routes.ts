import { accountExport, matchPage, pageQuery, profile } from '@seatkeeper/protocol/accounts'
import type { Api } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import { onePage } from '../storage/paging.ts'
import type { Database } from '../storage/storage.ts'
import { exportAccount, findMatches, readProfile } from './history.ts'
import type { Logins } from './logins.ts'

const tags = ['accounts']

export function historyRoutes(api: Api, db: Database, logins: Logins): void {
  api.get(
    '/api/me/profile',
    { schema: { tags, summary: 'Totals, and the rating over time', response: orRefusal(profile) } },
    (request) => logins.asCaller(request, ({ account }) => readProfile(db, account, Date.now())),
  )

  api.get(
    '/api/me/matches',
    { schema: { tags, summary: 'Matches, newest first', querystring: pageQuery, response: orRefusal(matchPage) } },
    (request) =>
      logins.asCaller(request, ({ account }) =>
        onePage(request.query.page, (slice) => findMatches(db, account, slice)),
      ),
  )

  api.get(
    '/api/me/export',
    { schema: { tags, summary: 'The account and its whole history, as a file', response: orRefusal(accountExport) } },
    (request, reply) =>
      logins.asCaller(request, ({ account }) => {
        reply.header('content-disposition', 'attachment; filename="seatkeeper-account.json"')
        return exportAccount(db, account)
      }),
  )
}
