import {
  entrantsOnPage,
  type Heat,
  heatsOnPage,
  type Standings,
  type TournamentSummary,
} from '@seatkeeper/api/tournaments'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { Tables } from '../../club/cluster/tables.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { TableSummary } from '../../club/tables/summary.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Heat as HeatRow, Prisma } from '../../platform/generated/prisma/client.ts'
import { isWonByLowest, readResults } from './results.ts'

export interface StandingsDependencies {
  db: Database
  games: GameCatalogue
  tables: Tables
  topics: Topics
}

const named = { account: { select: { id: true, name: true } } } as const
const withPlayers = { players: { include: named } } as const

type Query = Pick<Prisma.TournamentFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>

export async function findTournaments(db: Database, query: Query): Promise<TournamentSummary[]> {
  const final = { where: { final: true }, include: { players: { where: { outcome: 'won' }, include: named } } } as const
  const first = { where: { place: 1 }, include: named } as const
  const rows = await db.tournament.findMany({
    ...query,
    include: { heats: final, entrants: first, _count: { select: { entrants: true } } },
  })
  return rows.map(({ createdAt, plannedAt, heats, entrants, _count: counted, ...row }) => ({
    ...row,
    entrantCount: counted.entrants,
    winner: (heats[0]?.players[0] ?? entrants[0])?.account ?? null,
    createdAt: createdAt.getTime(),
    plannedAt: plannedAt?.getTime() ?? null,
  }))
}

export function describeHeat({ round, number, final, voids, tableId, settled, dueAt }: HeatRow): Omit<Heat, 'players'> {
  const state = settled ? 'over' : tableId ? 'playing' : 'waiting'
  return { round, number, final, voids, state, dueAt: dueAt.getTime(), table: tableId }
}

function toHeat(
  row: Prisma.HeatGetPayload<{ include: typeof withPlayers }>,
  live: TableSummary | undefined,
  lowestWins: boolean,
): Heat {
  const players = row.players.map(({ account, outcome, place, score, points }) => {
    const seat = live?.seats.findIndex((seat) => seat.kind === 'human' && seat.account === account.id) ?? -1
    return { ...account, outcome, place, points, score: outcome === null ? (live?.scores[seat] ?? null) : score }
  })
  const rank = ({ outcome, score }: Heat['players'][number]) =>
    score === null ? (outcome === null ? 0 : Number.MAX_SAFE_INTEGER) : lowestWins ? score : -score
  const goesOn = ({ outcome }: Heat['players'][number]) => Number(outcome === 'advanced' || outcome === 'won')
  return {
    ...describeHeat(row),
    players: players.sort((a, b) => goesOn(b) - goesOn(a) || rank(a) - rank(b) || a.name.localeCompare(b.name)),
  }
}

export type ReadStandings = (id: string, page: number) => Promise<Standings | Refusal>

/** Each page is shared until a tournament changes. */
export function standingsIn({ db, games, tables, topics }: StandingsDependencies): ReadStandings {
  const sharedPage = topics.shared('tournaments', async (id: string, page: number) => {
    const [summary] = await findTournaments(db, { where: { id } })
    if (!summary) return undefined
    const where = { tournamentId: id }
    const entrants = await db.$queryRaw<Standings['entrants']>`
      SELECT id, name, withdrawn, "checkedIn" FROM (
        SELECT * FROM "Entrant" WHERE "tournamentId" = ${id} ORDER BY "createdAt", "accountId"
        OFFSET ${(page - 1) * entrantsOnPage} LIMIT ${entrantsOnPage}
      ) AS entrant JOIN "Account" ON id = "accountId" ORDER BY entrant."createdAt", id`
    const orderBy = [{ round: 'desc' as const }, { number: 'asc' as const }]
    const rows = await db.heat.findMany({
      where,
      include: withPlayers,
      orderBy,
      skip: (page - 1) * heatsOnPage,
      take: heatsOnPage + 1,
    })
    const heats = rows.slice(0, heatsOnPage).toSorted((a, b) => a.round - b.round)
    const playing = heats.flatMap(({ settled, tableId }) => (settled ? [] : (tableId ?? [])))
    const live = playing.length > 0 ? await tables.list(playing) : []
    const hasResults = summary.status === 'finished' || (summary.format === 'points' && summary.status === 'running')
    const results = hasResults ? await readResults(db, games, summary) : []
    return {
      ...summary,
      entrants,
      checkedInCount: summary.checkInMinutes ? await db.entrant.count({ where: { ...where, checkedIn: true } }) : 0,
      results: results.slice((page - 1) * entrantsOnPage, page * entrantsOnPage),
      heats: heats.map((heat) =>
        toHeat(
          heat,
          live.find((table) => table.id === heat.tableId),
          isWonByLowest(games, summary.game),
        ),
      ),
      more: rows.length > heatsOnPage || summary.entrantCount > page * entrantsOnPage,
    }
  })

  return async (id, page) => {
    const standings = await sharedPage(id, page)
    return standings ? { ...standings, serverTime: Date.now() } : refuse('not_found')
  }
}
