import { evidenceApi, type Player } from '@seatkeeper/api/admin'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import type { Database } from '../../platform/database/storage.ts'
import { callerGone } from '../../platform/http/caller-gone.ts'
import { longReads } from '../../platform/load/long-reads.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { findFrequentPairs, type RankedMatch } from './frequent-pairs.ts'
import { findRelated } from './related-accounts.ts'

const lookBack = 30 * 24 * 3_600_000
const matchesAtOnce = 200
const mostMatches = 3_000
const mostClockRows = 10_000
const mostShown = 50
const slowPlayer = { fewestMatches: 3, fewestMoves: 30, leastShare: 0.7 }

/** The latest, read a few at a time. */
async function readRankedMatches(db: Database, startRating: number): Promise<RankedMatch[]> {
  const where = { mode: 'ranked', createdAt: { gt: new Date(Date.now() - lookBack) } } as const
  const matches = new Map<string, RankedMatch>()
  for (let skip = 0, isMore = true; isMore && skip < mostMatches; skip += matchesAtOnce) {
    const tables = await db.gameTable.findMany({
      where,
      select: { id: true, game: true, createdAt: true, participants: { select: { accountId: true } } },
      orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
      skip,
      take: matchesAtOnce,
    })
    for (const { id, game, createdAt, participants } of tables) {
      const ratings = new Map(participants.map(({ accountId }) => [accountId, startRating]))
      matches.set(id, { game, startedAt: createdAt.getTime(), ratings })
    }
    const changes = await db.ratingChange.findMany({
      where: { tableId: { in: tables.map(({ id }) => id) }, reason: { not: 'refund' } },
    })
    for (const { tableId, accountId, rating, delta } of changes)
      matches.get(tableId)?.ratings.set(accountId, rating - delta)
    isMore = tables.length === matchesAtOnce
  }
  return [...matches.values()]
}

function findSlowPlayers(db: Database) {
  return db.$queryRaw<(Player & { matches: number; moves: number; slowMoves: number })[]>`
    SELECT id, name, used.* FROM (
      SELECT "accountId", count(*)::int AS matches, sum(moves)::int AS moves, sum("slowMoves")::int AS "slowMoves"
      FROM (
        SELECT * FROM "ClockUse" WHERE at > ${new Date(Date.now() - lookBack)} ORDER BY at DESC LIMIT ${mostClockRows}
      ) AS latest GROUP BY "accountId"
    ) AS used JOIN "Account" ON id = "accountId"
    WHERE matches >= ${slowPlayer.fewestMatches} AND moves >= ${slowPlayer.fewestMoves}
      AND "slowMoves" >= moves * ${slowPlayer.leastShare}::float
    ORDER BY "slowMoves"::float / moves DESC, id LIMIT ${mostShown}`
}

/** What a moderator may want to look into. Nothing follows from it by itself. */
export function evidenceRoutes(admin: AdminApi, db: Database, settings: Settings): void {
  admin.serve(evidenceApi.related, ({ id }) => findRelated(db, id))

  admin.serve(evidenceApi.slowPlayers, async (_query, _staff, reply) => {
    const found = await longReads.run(() => findSlowPlayers(db), callerGone(reply))
    return found.map(({ id, name, ...counts }) => ({ ...counts, player: { id, name } }))
  })

  admin.serve(evidenceApi.pairs, async (_query, _staff, reply) => {
    const find = async () =>
      findFrequentPairs(await readRankedMatches(db, settings.rating.start), settings.lobby.rankedRange)
    const pairs = (await longReads.run(find, callerGone(reply))).slice(0, mostShown)
    const where = { id: { in: pairs.flatMap(({ accounts }) => accounts) }, deletedAt: null }
    const players = await db.account.findMany({ where, select: { id: true, name: true } })
    return pairs.flatMap(({ accounts, ...counts }) => {
      const [one, other] = accounts.map((account) => players.find(({ id }) => id === account))
      return one && other ? { ...counts, players: [one, other] satisfies [Player, Player] } : []
    })
  })
}
