import * as z from 'zod'

/** By name. `matches`, `won` and `hands` are the club's, and the rest are the game's. */
export const counts = z.record(z.string(), z.number())
export type Counts = z.infer<typeof counts>

/** The answer of `GET /api/players/:id/statistics`, for one game. `recent` has the latest matches, oldest first. */
export const playerStatistics = z.object({ totals: counts, recent: z.array(counts) })
export type PlayerStatistics = z.infer<typeof playerStatistics>

export function sumOf(all: Record<string, number | boolean>[]): Counts {
  const sums: Counts = {}
  for (const [name, value] of all.flatMap((each) => Object.entries(each)))
    sums[name] = (sums[name] ?? 0) + Number(value)
  return sums
}
