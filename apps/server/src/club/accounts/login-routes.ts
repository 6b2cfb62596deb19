import { type LoginRecord, loginList } from '@seatkeeper/api/accounts'
import { id, refusal } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Logins } from './logins.ts'

const tags = ['accounts']
const mostListed = 100

export async function findLogins(db: Database, accountId: string, slice: Slice): Promise<LoginRecord[]> {
  const rows = await db.login.findMany({
    where: { accountId },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    ...slice,
  })
  return rows.map(({ id, browser, createdAt, lastUsedAt }) => {
    return { id, browser, firstUsedAt: +createdAt, lastUsedAt: +(lastUsedAt ?? createdAt) }
  })
}

/** The browsers in which a player is logged in. */
export function loginRoutes(api: Api, db: Database, logins: Logins): void {
  api.get(
    '/api/me/logins',
    { schema: { tags, summary: 'The account’s logins', response: orRefusal(loginList) } },
    async ({ caller }) => {
      const found = await findLogins(db, caller.account, { skip: 0, take: mostListed })
      return found.map((login) => ({ ...login, isCurrent: login.id === caller.login }))
    },
  )

  api.delete(
    '/api/me/logins/:id',
    {
      schema: {
        tags,
        summary: 'End one of the account’s logins, and disconnect it',
        params: z.object({ id }),
        response: { 204: z.undefined(), default: refusal },
      },
    },
    async ({ caller, params }, reply) => {
      await logins.end({ accountId: caller.account, id: params.id })
      return reply.code(204).send()
    },
  )
}
