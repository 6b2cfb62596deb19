import { type DropBreakdown, type DropCount, dropBreakdown, mostDropsCounted } from '@seatkeeper/api/admin'
import { type Duration, dropReason } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'

const mostOutages = 200

/** Every time zone is a whole number of these from UTC. */
const quarterHour = 900_000

interface Group extends DropCount {
  by: 'reason' | 'transport' | 'browser' | 'quarter'
  key: string | null
}

const add = (sum: DropCount, { drops, inOutage }: DropCount) => ({
  drops: sum.drops + drops,
  inOutage: sum.inOutage + inOutage,
})
const none = { drops: 0, inOutage: 0 }

/** An outage is recorded when it is noticed, which for silent connections is some 20 s after they were last heard. */
export async function readDrops(db: Database, length: Duration, timeZone: string): Promise<DropBreakdown> {
  const from = new Date(Date.now() - length)
  const groups = await db.$queryRaw<Group[]>`
    WITH latest AS (
      SELECT reason::text, transport, browser,
        floor(date_part('epoch', since) * 1000 / ${quarterHour}::float8)::bigint::text AS quarter,
        EXISTS (
          SELECT FROM "ServerFault" WHERE cause = 'outage' AND at BETWEEN since - interval '5 s' AND since + interval '30 s'
        ) AS "inOutage"
      FROM "Absence" WHERE until >= ${from} AND reason::text = ANY(${dropReason.options})
      ORDER BY until DESC LIMIT ${mostDropsCounted}
    )
    SELECT CASE 0 WHEN grouping(reason) THEN 'reason' WHEN grouping(transport) THEN 'transport'
        WHEN grouping(browser) THEN 'browser' ELSE 'quarter' END AS by,
      coalesce(reason, transport, browser, quarter) AS key,
      count(*)::int AS drops, count(*) FILTER (WHERE "inOutage")::int AS "inOutage"
    FROM latest GROUP BY GROUPING SETS (reason, transport, browser, quarter) ORDER BY drops DESC, key`
  const faults = await db.serverFault.findMany({
    where: { at: { gte: from }, cause: 'outage' },
    orderBy: { at: 'desc' },
    take: mostOutages,
  })

  const hours = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' })
  const hourOf = (at: number) => Number(hours.format(at))
  const by = (name: Group['by']) => groups.filter((group) => group.by === name)
  const quarters = by('quarter').map((group) => ({ ...group, hour: hourOf(Number(group.key) * quarterHour) }))
  const outages = faults.map(({ at }) => at.getTime())
  const hoursOfOutages = outages.map(hourOf)
  return dropBreakdown.parse({
    total: by('reason').reduce(add, none),
    byReason: by('reason'),
    byTransport: by('transport'),
    byBrowser: by('browser'),
    timeZone,
    byHour: Array.from({ length: 24 }, (_, hour) => ({
      ...quarters.filter((quarter) => quarter.hour === hour).reduce(add, none),
      outages: hoursOfOutages.filter((other) => other === hour).length,
    })),
    outages,
  })
}
