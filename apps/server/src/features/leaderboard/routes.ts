import { gameQuery, pageQuery } from '@seatkeeper/api/accounts'
import { leaderboard, matchRatings } from '@seatkeeper/api/ratings'
import { id, isRefusal, refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Logins } from '../../club/accounts/logins.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Topics } from '../../club/notices/topics.ts'
import { leaderboardIn } from '../../club/ratings/leaderboard.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import type { Effects } from '../../club/tables/effects.ts'
import type { Database } from '../../platform/database/storage.ts'
import { type Api, openToVisitors } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'

export interface LeaderboardDependencies {
  db: Database
  games: GameCatalogue
  ratings: Ratings
  logins: Logins
  topics: Topics
  effects: Effects
}

const tags = ['ratings']

export function ratingRoutes(api: Api, { db, games, ratings, logins, topics, effects }: LeaderboardDependencies): void {
  const readLeaderboard = leaderboardIn(db, ratings, topics)
  api.get(
    '/api/leaderboard',
    {
      schema: {
        tags,
        summary: 'Players by their rating in one game',
        querystring: pageQuery.extend(gameQuery.shape),
        response: orRefusal(leaderboard),
      },
      config: openToVisitors,
    },
    async ({ headers, query }) => {
      const game = games.chosen(query.game)
      if (isRefusal(game)) return game
      return readLeaderboard(game.id, query.page, (await logins.authenticate(headers.cookie))?.row)
    },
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
