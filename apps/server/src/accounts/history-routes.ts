import { accountExport, matchPage, pageQuery, profile } from '@seatkeeper/protocol/accounts'
import type { Api } from '../http/api.ts'
import { callerGone } from '../http/caller-gone.ts'
import { orRefusal } from '../http/refusals.ts'
import { longReads } from '../queues/long-reads.ts'
import { onePage } from '../storage/paging.ts'
import type { Database } from '../storage/storage.ts'
import { exportAccount, findMatches, readProfile } from './history.ts'

const tags = ['accounts']

export function historyRoutes(api: Api, db: Database): void {
  api.get(
    '/api/me/profile',
    { schema: { tags, summary: 'Totals, and the rating over time', response: orRefusal(profile) } },
    ({ caller }) => readProfile(db, caller.account, Date.now()),
  )

  api.get(
    '/api/me/matches',
    { schema: { tags, summary: 'Matches, newest first', querystring: pageQuery, response: orRefusal(matchPage) } },
    ({ caller, query }) => onePage(query.page, (slice) => findMatches(db, caller.account, slice)),
  )

  api.get(
    '/api/me/export',
    { schema: { tags, summary: 'The account and its whole history, as a file', response: orRefusal(accountExport) } },
    async ({ caller }, reply) => {
      const exported = await longReads.run(() => exportAccount(db, caller.account), callerGone(reply))
      reply.header('content-disposition', 'attachment; filename="seatkeeper-account.json"')
      return exported
    },
  )
}
