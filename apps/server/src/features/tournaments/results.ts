import type { EntrantResult, HeatOutcome, TournamentFormat } from '@seatkeeper/api/tournaments'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Tournament } from '../../platform/generated/prisma/client.ts'

export interface Totals extends Omit<EntrantResult, 'place'> {
  lastRound: number
  lastOutcome: HeatOutcome | null
  placeInFinal: number | null
}

/** What entrants are compared by, in order. More is better. */
function meritsOf(totals: Totals, format: TournamentFormat, lowestWins: boolean): number[] {
  const { points, wins, played, score, lastRound, lastOutcome, placeInFinal } = totals
  if (format === 'points') return [points, wins, played, lowestWins ? -score : score]
  return [Number(lastOutcome === 'won'), lastRound, Number(lastOutcome === 'eliminated'), -(placeInFinal ?? 0)]
}

function hasPlace({ disqualified, played, lastRound, lastOutcome }: Totals, format: TournamentFormat): boolean {
  if (disqualified) return false
  return format === 'points' ? played > 0 : lastRound > 1 || lastOutcome !== 'forfeited'
}

/**
 * The best first. In a knockout, those who went out in the same round share a place. In the points format a tie that is
 * left goes to the one who is earlier in `entrants`, so that there is one winner.
 */
export function rank(entrants: Totals[], format: TournamentFormat, lowestWins: boolean): EntrantResult[] {
  function compare(a: Totals, b: Totals): number {
    const theirs = meritsOf(b, format, lowestWins)
    return meritsOf(a, format, lowestWins).reduce((order, merit, index) => order || (theirs[index] ?? 0) - merit, 0)
  }
  const placed = entrants.filter((totals) => hasPlace(totals, format)).sort(compare)
  // A knockout whose last table everyone left has no first place.
  const firstPlace = format === 'points' || placed[0]?.lastOutcome === 'won' ? 1 : 2
  let place = firstPlace
  const results = placed.map((totals, index) => {
    const above = placed[index - 1]
    if (format === 'points' || !above || compare(above, totals) !== 0) place = firstPlace + index
    return { ...totals, place }
  })
  const unplaced = entrants.filter((totals) => !hasPlace(totals, format))
  return [...results, ...unplaced.map((totals) => ({ ...totals, place: null }))]
}

/** Everyone who has been drawn to a table, by what the tables that have ended say. */
export async function readResults(
  db: Transaction,
  games: GameCatalogue,
  { id, game, format }: Pick<Tournament, 'id' | 'game' | 'format'>,
): Promise<EntrantResult[]> {
  const entrants = await db.$queryRaw<Totals[]>`
    SELECT totals.*, name, withdrawn FROM (
      SELECT "accountId" AS id, coalesce(sum(points), 0)::int AS points, count(place)::int AS played,
        count(*) FILTER (WHERE place = 1)::int AS wins, coalesce(sum(score), 0)::int AS score,
        count(*) FILTER (WHERE outcome = 'disqualified') > 0 AS disqualified, max(round) AS "lastRound",
        (array_agg(outcome::text ORDER BY round DESC))[1] AS "lastOutcome", min(place) FILTER (WHERE final) AS "placeInFinal"
      FROM "Heat" JOIN "HeatPlayer" ON "heatId" = "Heat".id WHERE "tournamentId" = ${id} GROUP BY "accountId"
    ) AS totals
    JOIN "Entrant" ON "tournamentId" = ${id} AND "accountId" = totals.id
    JOIN "Account" ON "Account".id = totals.id
    ORDER BY "Entrant"."createdAt", totals.id`
  return rank(entrants, format, isWonByLowest(games, game))
}

export const isWonByLowest = (games: GameCatalogue, id: string) =>
  games.offered.some((game) => game.id === id && game.lowestWins)

/** Stores a finished tournament's places. A season gives a point for playing, and one for each entrant placed lower. */
export async function placeEntrants(tx: Transaction, games: GameCatalogue, tournament: Tournament): Promise<void> {
  const places = (await readResults(tx, games, tournament)).flatMap(({ id, place }) => (place ? { id, place } : []))
  await tx.$executeRaw`
    UPDATE "Entrant" SET place = result.place, "seasonPoints" = result.points
    FROM (
      SELECT id, place, rank() OVER (ORDER BY place DESC) AS points
      FROM jsonb_to_recordset(${JSON.stringify(places)}::jsonb) AS given(id text, place int)
    ) AS result
    WHERE "tournamentId" = ${tournament.id} AND "accountId" = result.id`
  await tx.tournament.update({ where: { id: tournament.id }, data: { placed: true } })
}
