import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { gameQuery, pageOf, pageQuery } from '../accounts/pages.ts'

/** Its days are dates of the club's zone, and both count. */
export const season = z.object({
  id,
  name: z.string(),
  firstDay: z.string(),
  lastDay: z.string(),
  state: z.enum(['coming', 'current', 'past']),
})
export type Season = z.infer<typeof season>

/** The answer of `GET /api/seasons`, the latest first. */
export const seasonList = z.array(season)

const seasonLine = z.object({ id, name: z.string(), rank: count, points: count, played: count, wins: count })
export type SeasonLine = z.infer<typeof seasonLine>

export const seasonQuery = gameQuery.extend(pageQuery.shape)

/** The answer of `GET /api/seasons/:id`: one game's standings. */
export const seasonStandings = pageOf(seasonLine).extend({ season })
