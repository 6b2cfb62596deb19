import { id, refuse } from '@seatkeeper/protocol'
import { pageQuery } from '@seatkeeper/protocol/accounts'
import { leaderboard, matchRatings } from '@seatkeeper/protocol/ratings'
import * as z from 'zod'
import type { Core } from '../core.ts'
import { type Api, openToVisitors } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import type { Database } from '../storage/storage.ts'
import { leaderboardIn } from './leaderboard.ts'

const tags = ['ratings']

export function ratingRoutes(api: Api, db: Database, { logins, topics, effects }: Core): void {
  const readLeaderboard = leaderboardIn(db, topics)
  api.get(
    '/api/leaderboard',
    {
      schema: { tags, summary: 'Players by rating', querystring: pageQuery, response: orRefusal(leaderboard) },
      config: openToVisitors,
    },
    async ({ headers, query }) => readLeaderboard(query.page, (await logins.authenticate(headers.cookie))?.row),
  )

  api.get(
    '/api/matches/:id/ratings',
    {
      schema: {
        tags,
        summary: 'What a match did to the ratings of those who stayed',
        params: z.object({ id }),
        response: orRefusal(matchRatings),
      },
      config: openToVisitors,
    },
    async ({ params }) => {
      // A page asks as soon as it shows the result, which is a moment before that is rated.
      await effects.drainTable(params.id)
      // A table's end and its ratings are written in one transaction, so the end is read first.
      const table = await db.gameTable.findUnique({ where: { id: params.id } })
      if (!table) return refuse('no_such_table')
      const rows = await db.ratingChange.findMany({ where: { tableId: table.id, reason: 'match' } })
      const changes = rows.map(({ accountId, delta, rating }) => ({ account: accountId, delta, rating }))
      return { settled: table.endedAt !== null, changes }
    },
  )
}
