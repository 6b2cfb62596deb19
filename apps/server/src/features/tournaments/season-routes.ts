import { seasonsApi } from '@seatkeeper/api/admin'
import { seasonList, seasonQuery, seasonStandings } from '@seatkeeper/api/seasons'
import { id, isRefusal, refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Season } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import { csvOfRows } from '../../platform/http/csv.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { describeSeason, seasonLines } from './seasons.ts'

export interface SeasonDependencies {
  db: Database
  games: GameCatalogue
  settings: Settings
  topics: Topics
}

const tags = ['tournaments']
const mostListed = 100
const mostExported = 20_000
const backwards = refuse('malformed', 'range_backwards')

const detailOf = ({ name, firstDay, lastDay }: Season) => ({ name, dates: `${firstDay} – ${lastDay}` })

export function seasonRoutes(api: Api, admin: AdminApi, { db, games, settings, topics }: SeasonDependencies): void {
  const changed = () => topics.changed('tournaments')

  const sharedPage = topics.shared('tournaments', async (id: string, game: string, page: number) => {
    const season = await db.season.findUnique({ where: { id } })
    return season && { season, ...(await onePage(page, (slice) => seasonLines(db, season, game, slice))) }
  })

  async function readStandings(id: string, query: z.output<typeof seasonQuery>) {
    const game = games.chosen(query.game)
    if (isRefusal(game)) return game
    const standings = await sharedPage(id, game.id, query.page)
    return standings ? { ...standings, season: describeSeason(standings.season) } : refuse('not_found')
  }

  api.get(
    '/api/seasons',
    { schema: { tags, summary: 'Seasons, the latest first', response: orRefusal(seasonList) } },
    async () => (await db.season.findMany({ orderBy: { lastDay: 'desc' }, take: mostListed })).map(describeSeason),
  )

  api.get(
    '/api/seasons/:id',
    {
      schema: {
        tags,
        summary: 'A season’s standings in one game',
        params: z.object({ id }),
        querystring: seasonQuery,
        response: orRefusal(seasonStandings),
      },
    },
    ({ params, query }) => readStandings(params.id, query),
  )

  admin.serve(seasonsApi.list, (query) =>
    pageFrom(query, db.season.count(), async (page) => (await db.season.findMany(page)).map(describeSeason)),
  )

  admin.serve(seasonsApi.read, (query) => readStandings(query.id, query))

  admin.serve(seasonsApi.export, async (query, _staff, reply) => {
    const game = games.chosen(query.game)
    if (isRefusal(game)) return game
    const season = await db.season.findUnique({ where: { id: query.id } })
    if (!season) return refuse('not_found')
    const lines = await seasonLines(db, season, game.id, { skip: 0, take: mostExported })
    return csvOfRows(reply, { name: `season-${season.firstDay}-${game.id}` }, lines, {
      Rank: (line) => line.rank,
      Player: (line) => line.name,
      'Player id': (line) => line.id,
      Points: (line) => line.points,
      Tournaments: (line) => line.played,
      Won: (line) => line.wins,
    })
  })

  admin.serve(seasonsApi.create, ({ reason, ...terms }, staff) =>
    audited(db, staff, async ({ tx }) => {
      if (terms.lastDay < terms.firstDay) return backwards
      const season = await tx.season.create({ data: { ...terms, timeZone: settings.club.timeZone } })
      return { action: 'season_create', reason, detail: detailOf(season), answer: { id: season.id } }
    }),
  )

  admin.serve(seasonsApi.change, ({ id, reason, ...data }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      if (data.lastDay < data.firstDay) return backwards
      const [season] = await tx.season.updateManyAndReturn({ where: { id }, data })
      afterCommit(changed)
      return season ? { action: 'season_change', reason, detail: detailOf(season), answer: {} } : refuse('not_found')
    }),
  )

  admin.serve(seasonsApi.remove, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      const season = await tx.season.findUnique({ where: { id } })
      await tx.season.deleteMany({ where: { id } })
      afterCommit(changed)
      return season ? { action: 'season_remove', reason, detail: detailOf(season), answer: {} } : refuse('not_found')
    }),
  )
}
