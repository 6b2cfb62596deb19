import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { Heat, Standings, TournamentSummary } from '@seatkeeper/protocol/tournaments'
import type { Prisma } from '../generated/prisma/client.ts'
import type { Database } from '../storage/storage.ts'
import type { TableSummary } from '../tables/summary.ts'
import type { Tables } from '../tables/tables.ts'

const named = { account: { select: { id: true, name: true } } } as const
const withPlayers = { berths: { include: named } } as const

type Query = Pick<Prisma.TournamentFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>

export async function findTournaments(db: Database, query: Query): Promise<TournamentSummary[]> {
  const final = { where: { final: true }, include: { berths: { where: { outcome: 'won' }, include: named } } } as const
  const rows = await db.tournament.findMany({
    ...query,
    include: { heats: final, _count: { select: { entrants: true } } },
  })
  return rows.map(({ id, name, status, targetScore, round, createdAt, plannedAt, heats, _count: counted }) => ({
    id,
    name,
    status,
    targetScore,
    round,
    entrantCount: counted.entrants,
    winner: heats[0]?.berths[0]?.account ?? null,
    createdAt: createdAt.getTime(),
    plannedAt: plannedAt?.getTime() ?? null,
  }))
}

function toHeat(row: Prisma.HeatGetPayload<{ include: typeof withPlayers }>, live: TableSummary | undefined): Heat {
  const { round, number, final, voids, tableId, settled } = row
  const players = row.berths.map(({ account, outcome, place, score }) => {
    const seat = live?.seats.findIndex((seat) => seat.kind === 'human' && seat.account === account.id) ?? -1
    return { ...account, outcome, place, score: outcome === null ? (live?.scores[seat] ?? null) : score }
  })
  const rank = ({ outcome, score }: Heat['players'][number]) =>
    score ?? (outcome === null ? 0 : Number.MAX_SAFE_INTEGER)
  const goesOn = ({ outcome }: Heat['players'][number]) => Number(outcome === 'advanced' || outcome === 'won')
  return {
    round,
    number,
    final,
    voids,
    state: settled ? 'over' : tableId ? 'playing' : 'waiting',
    dueAt: row.dueAt.getTime(),
    table: tableId,
    players: players.sort((a, b) => goesOn(b) - goesOn(a) || rank(a) - rank(b) || a.name.localeCompare(b.name)),
  }
}

export async function readStandings(db: Database, tables: Tables, id: string): Promise<Standings | Refusal> {
  const [summary] = await findTournaments(db, { where: { id } })
  if (!summary) return refuse('not_found')
  const where = { tournamentId: id }
  const entrants = await db.entrant.findMany({ where, include: named, orderBy: { createdAt: 'asc' } })
  const heats = await db.heat.findMany({ where, include: withPlayers, orderBy: [{ round: 'asc' }, { number: 'asc' }] })
  const live = new Map(summary.status === 'running' ? (await tables.list()).map((table) => [table.id, table]) : [])
  return {
    ...summary,
    serverTime: Date.now(),
    entrants: entrants.map(({ account, withdrawn }) => ({ ...account, withdrawn })),
    heats: heats.map((heat) => toHeat(heat, live.get(heat.tableId ?? ''))),
  }
}
