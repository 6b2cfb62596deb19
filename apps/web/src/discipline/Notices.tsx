import { Suspense } from 'react'
import { onDemand } from '../ui/on-demand.ts'
import { useStanding } from './standing.ts'
import { useRaidEnd } from './use-raid-end.ts'

const NoticeList = onDemand(async () => (await import('./NoticeList.tsx')).NoticeList)

/**
 * Penalties and sanctions that bind the player or are news to them.
 * A harmless abandon is told of only on the way out of its own `table`, and does not follow the player to the lobby.
 */
export function Notices({ table }: { table?: string }) {
  const { data: standing } = useStanding()
  const raidEnd = useRaidEnd()
  if (!standing) return null
  const abandons = standing.abandons.filter((abandon) => abandon.kind !== 'harmless' || abandon.table === table)
  const hasAny =
    raidEnd !== undefined || [abandons, standing.sanctions, standing.browser, standing.reports].flat().length > 0
  return <Suspense>{hasAny && <NoticeList standing={{ ...standing, abandons }} raidEnd={raidEnd} />}</Suspense>
}
