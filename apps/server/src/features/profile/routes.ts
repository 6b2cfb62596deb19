import { accountExport, gameQuery, matchPage, pageQuery, profile, publicProfile } from '@seatkeeper/api/accounts'
import { id, isRefusal, refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Accounts } from '../../club/accounts/accounts.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import { findMatches } from '../../club/tables/match-history.ts'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { callerGone } from '../../platform/http/caller-gone.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import { longReads } from '../../platform/load/long-reads.ts'
import { exportAccount } from './account-export.ts'
import { readProfile } from './profile.ts'

const tags = ['accounts']

interface ProfileDependencies {
  db: Database
  games: GameCatalogue
  accounts: Accounts
  ratings: Ratings
}

export function profileRoutes(api: Api, { db, games, accounts, ratings }: ProfileDependencies): void {
  api.get(
    '/api/me/profile',
    {
      schema: {
        tags,
        summary: 'Totals, and the rating over time',
        querystring: gameQuery,
        response: orRefusal(profile),
      },
    },
    async ({ caller, query }) => {
      const game = games.chosen(query.game)
      return isRefusal(game) ? game : readProfile(db, ratings, caller.account, game.id)
    },
  )

  api.get(
    '/api/players/:id',
    {
      schema: {
        tags,
        summary: 'What anyone may know of a player',
        params: z.object({ id }),
        response: orRefusal(publicProfile),
      },
    },
    async ({ params }) => {
      const account = await db.account.findUnique({ where: { id: params.id, deletedAt: null } })
      if (!account) return refuse('not_found')
      return { id: account.id, name: account.name, ratings: (await ratings.summary(account.id)).ratings }
    },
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
      const account = await accounts.describe(caller.row)
      const exported = await longReads.run(() => exportAccount(db, account), callerGone(reply))
      reply.header('content-disposition', 'attachment; filename="seatkeeper-account.json"')
      return exported
    },
  )
}
