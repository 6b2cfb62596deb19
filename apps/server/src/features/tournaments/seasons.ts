import type { Season, SeasonLine } from '@seatkeeper/api/seasons'
import type { Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Season as SeasonRow } from '../../platform/generated/prisma/client.ts'
import { dayAfter, dayIn, instantIn } from './club-time.ts'

export function describeSeason({ timeZone, ...season }: SeasonRow): Season {
  const today = dayIn(timeZone, Date.now())
  return { ...season, state: today < season.firstDay ? 'coming' : today > season.lastDay ? 'past' : 'current' }
}

/** From the game's tournaments that finished in it. Equal points are parted by tournaments won, and then share a rank. */
export function seasonLines(
  db: Database,
  season: SeasonRow,
  game: string,
  { skip, take }: Slice,
): Promise<SeasonLine[]> {
  const { timeZone, firstDay, lastDay } = season
  return db.$queryRaw<SeasonLine[]>`
    SELECT line.*, name FROM (
      SELECT *, rank() OVER (ORDER BY points DESC, wins DESC)::int AS rank FROM (
        SELECT "accountId" AS id, sum("seasonPoints")::int AS points, count(*)::int AS played,
          count(*) FILTER (WHERE place = 1)::int AS wins
        FROM "Tournament" JOIN "Entrant" ON "tournamentId" = "Tournament".id
        WHERE game = ${game} AND place IS NOT NULL
          AND "endedAt" >= ${instantIn(timeZone, firstDay)} AND "endedAt" < ${instantIn(timeZone, dayAfter(lastDay))}
        GROUP BY "accountId"
      ) AS totals ORDER BY rank, id OFFSET ${skip} LIMIT ${take}
    ) AS line JOIN "Account" USING (id) ORDER BY rank, id`
}
