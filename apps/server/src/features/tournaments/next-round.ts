import { type GameCatalogue, namedIn } from '../../club/games/catalogue.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Tournament } from '../../platform/generated/prisma/client.ts'
import { secureRandom } from '../../platform/process/random.ts'
import { drawTables } from './bracket.ts'
import { readResults } from './results.ts'
import { seatByStanding } from './seating.ts'
import { fielded } from './terms.ts'

/** The accounts at each table of the next round. None when the tournament is over. */
export async function nextTables(db: Database, games: GameCatalogue, tournament: Tournament): Promise<string[][]> {
  const { id, round, rounds, format } = tournament
  const { seats } = games.of(namedIn(tournament))
  const select = { accountId: true }
  const draw = (rows: { accountId: string }[]) =>
    drawTables(
      rows.map(({ accountId }) => accountId),
      seats,
      secureRandom,
    )

  if (round === 0) return draw(await db.entrant.findMany({ where: fielded(tournament), select }))
  if (format === 'knockout') {
    return draw(
      await db.heatPlayer.findMany({ where: { heat: { tournamentId: id, round }, outcome: 'advanced' }, select }),
    )
  }

  if (round >= Number(rounds)) return []
  const remaining = (await readResults(db, games, tournament)).filter(
    ({ withdrawn, disqualified }) => !withdrawn && !disqualified,
  )
  if (remaining.length < 2) return []
  const earlier = await db.$queryRaw<{ players: string[] }[]>`
    SELECT array_agg("accountId") AS players FROM "Heat" JOIN "HeatPlayer" ON "heatId" = id
    WHERE "tournamentId" = ${id} AND outcome <> 'forfeited' GROUP BY id`
  return seatByStanding(
    remaining.map((entrant) => entrant.id),
    seats,
    earlier.map(({ players }) => players),
  )
}
