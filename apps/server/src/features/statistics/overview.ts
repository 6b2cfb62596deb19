import {
  type Level,
  level,
  type Overview,
  type Recorded,
  recorded,
  type StatisticPoint,
  statisticPoint,
  tally,
} from '@seatkeeper/api/admin'
import { type Duration, faultCause } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'

const mostPoints = 180
const mostFaults = 100

const nothing = statisticPoint.parse(Object.fromEntries(statisticPoint.keyType.options.map((name) => [name, 0])))

/** The names are this program's own constants. */
const each = (aggregate: 'sum' | 'max', columns: readonly string[]) =>
  Prisma.raw(columns.map((column) => `${aggregate}("${column}")::float8 AS "${column}"`).join(', '))

/** Sums the nodes' rows, and merges intervals until a chart can hold them. */
export async function readOverview(db: Database, length: Duration, every: Duration): Promise<Omit<Overview, 'now'>> {
  const step = Math.ceil(length / mostPoints / every) * every
  const to = Date.now()
  const from = Math.floor((to - length) / step) * step
  const [start, end] = [new Date(from), new Date(to)]
  const stepOf = (column: string) =>
    Prisma.sql`floor(round(date_part('epoch', ${Prisma.raw(column)}) * 1000) / ${step}::float8) * ${step}::float8`
  const sampled = await db.$queryRaw<StatisticPoint[]>`
    WITH intervals AS (
      SELECT at, ${each('sum', [...level.options, ...tally.options])}, max(slowest) AS slowest
      FROM "Statistic" WHERE at >= ${start} GROUP BY at
    )
    SELECT ${stepOf('at')} AS at, ${each('max', [...level.options, 'slowest'])}, ${each('sum', tally.options)}
    FROM intervals GROUP BY 1`
  const counted = await db.$queryRaw<{ at: number; name: Recorded; count: number }[]>`
    SELECT ${stepOf('until')} AS at, reason::text AS name, count(*)::int FROM "Absence"
    WHERE until >= ${start} AND until < ${end} AND reason::text = ANY(${recorded.options}) GROUP BY 1, 2
    UNION ALL
    SELECT ${stepOf('at')}, 'abandons', count(*)::int FROM "Abandon" WHERE at >= ${start} AND at < ${end} GROUP BY 1`
  const byTime = new Map(sampled.map((point) => [point.at, { ...nothing, ...point }]))
  for (const { at, name, count } of counted) byTime.set(at, { ...nothing, ...byTime.get(at), at, [name]: count })
  const points = [...byTime.values()].sort((a, b) => a.at - b.at)
  const faults = await db.serverFault.findMany({
    where: { at: { gte: new Date(from) } },
    orderBy: { at: 'desc' },
    take: mostFaults,
  })
  return {
    from,
    to,
    step,
    points,
    faults: faults.map(({ at, cause }) => ({ at: at.getTime(), cause: faultCause.parse(cause) })),
  }
}

/** What each of the other nodes last stored, if that was lately. */
export async function levelsElsewhere(db: Database, node: string, since: Date): Promise<Record<Level, number>[]> {
  return db.statistic.findMany({
    where: { node: { not: node }, at: { gte: since } },
    orderBy: { at: 'desc' },
    distinct: 'node',
  })
}
