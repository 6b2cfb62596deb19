import { type BotTable, botTable, gameQuery } from '@seatkeeper/api/accounts'
import { botLevel, isRefusal, refuse } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import { standardSetup } from '../../club/tables/setup.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'

interface BotTableDependencies {
  db: Database
  settings: Settings
  games: GameCatalogue
}

/** What the account has saved. The club's defaults stand in for whatever is missing, or no longer valid. */
export async function savedBotTable(
  { db, settings }: BotTableDependencies,
  accountId: string,
  game: NamedGame,
): Promise<BotTable> {
  const saved = await db.botTable.findUnique({ where: { accountId_game: { accountId, game: game.id } } })
  const standard = standardSetup(game, settings, 'casual')
  return {
    botLevel: botLevel.safeParse(saved?.botLevel).data ?? standard.botLevel,
    options: game.schemas.options.safeParse(saved?.options ?? standard.options).data ?? standard.options,
    ...(!saved && { isUsual: true }),
  }
}

export function botTableRoutes(api: Api, deps: BotTableDependencies): void {
  const { db, games } = deps
  const schema = { tags: ['accounts'], querystring: gameQuery, response: orRefusal(botTable) }

  api.get(
    '/api/me/bot-table',
    { schema: { ...schema, summary: 'The level and options with which a match against bots starts' } },
    async ({ caller, query }) => {
      const game = games.chosen(query.game)
      return isRefusal(game) ? game : savedBotTable(deps, caller.account, game)
    },
  )

  api.put(
    '/api/me/bot-table',
    { schema: { ...schema, summary: 'Save the level and options for matches against bots', body: botTable } },
    async ({ caller, query, body }) => {
      const game = games.chosen(query.game)
      if (isRefusal(game)) return game
      const options = game.schemas.options.safeParse(body.options)
      if (!options.success) return refuse('malformed', 'options')
      const key = { accountId: caller.account, game: game.id }
      const chosen = { botLevel: body.botLevel, options: options.data as Prisma.InputJsonObject }
      await db.botTable.upsert({ where: { accountId_game: key }, create: { ...key, ...chosen }, update: chosen })
      return chosen
    },
  )
}
