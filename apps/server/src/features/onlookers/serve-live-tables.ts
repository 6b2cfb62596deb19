import { type LiveTable, liveTablePage, liveTableQuery } from '@seatkeeper/api/onlookers'
import { isRefusal } from '@seatkeeper/protocol'
import { type GameTypes, isPlayer, type TableEvent } from '@seatkeeper/table'
import type { Tables } from '../../club/cluster/tables.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Topics } from '../../club/notices/topics.ts'
import { hiddenAmong } from '../../club/people/hidden.ts'
import type { Activity } from '../../club/tables/activity.ts'
import type { SeatDirectory } from '../../club/tables/directory.ts'
import type { TableSummary } from '../../club/tables/summary.ts'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Jobs } from '../../platform/process/jobs.ts'

export interface LiveTableDependencies {
  db: Database
  jobs: Jobs
  games: GameCatalogue
  tables: Tables
  directory: SeatDirectory
  topics: Topics
  activity: Activity
}

/** On a busy club some match starts or ends at every moment. */
const refreshEvery = 2_000

/** A table that is adopted begins with a `fault`. */
const changesList = new Set<TableEvent<GameTypes>['type']>([
  'started',
  'seated',
  'abandoned',
  'kicked',
  'renamed',
  'onlookers_allowed',
  'paused',
  'resumed',
  'fault',
])

function toLiveTable({ id, game, mode, seats }: TableSummary): LiveTable {
  const players = seats.filter(isPlayer).map(({ account, name }) => ({ account, name }))
  return { id, game, mode, players }
}

/** The tables that can be watched. */
export function serveLiveTables(
  api: Api,
  { db, jobs, games, tables, directory, topics, activity }: LiveTableDependencies,
): void {
  let hasChanged = false
  activity.on('step', ({ step }) => (hasChanged ||= step.events.some(({ type }) => changesList.has(type))))
  activity.on('gone', () => (hasChanged = true))
  jobs.repeat('refreshing the live tables', refreshEvery, async () => {
    if (hasChanged) topics.changed('tables')
    hasChanged = false
  })

  /** Without the players who have chosen not to be shown, nor the tables that have no others. */
  async function asShown(summaries: TableSummary[]): Promise<LiveTable[]> {
    const all = summaries.map(toLiveTable)
    const hidden = await hiddenAmong(
      db,
      all.flatMap(({ players }) => players.map(({ account }) => account)),
    )
    return all
      .map((table) => ({ ...table, players: table.players.filter(({ account }) => !hidden.has(account)) }))
      .filter(({ players }) => players.length > 0)
  }

  const ofGame = topics.shared('tables', async (game: string, page: number) => {
    const { items, more } = await onePage(page, async ({ skip, take }) =>
      (await tables.listWatchable(game, skip + take)).slice(skip),
    )
    return { items: await asShown(items), more }
  })

  async function ofPlayer(account: string) {
    const table = await directory.tableOf(account)
    const found = table === undefined ? [] : await tables.list([table])
    const shown = await asShown(found.filter(({ watchable }) => watchable))
    return { items: shown.filter(({ players }) => players.some((player) => player.account === account)), more: false }
  }

  const summary = 'Tables that can be watched'
  api.get(
    '/api/tables',
    { schema: { tags: ['onlookers'], summary, querystring: liveTableQuery, response: orRefusal(liveTablePage) } },
    async ({ query }) => {
      if (query.player !== undefined) return ofPlayer(query.player)
      const game = games.chosen(query.game)
      return isRefusal(game) ? game : ofGame(game.id, query.page)
    },
  )
}
