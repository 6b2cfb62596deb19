import { NoticeList } from './NoticeList.tsx'
import { useStanding } from './standing.ts'

/**
 * Penalties and sanctions that bind the player or are news to them.
 * A harmless abandon is told of only on the way out of its own `table`, and does not follow the player to the lobby.
 */
export function Notices({ table }: { table?: string }) {
  const { data: standing } = useStanding()
  if (!standing) return null
  const abandons = standing.abandons.filter((abandon) => abandon.kind !== 'harmless' || abandon.table === table)
  return abandons.length + standing.sanctions.length > 0 && <NoticeList standing={{ ...standing, abandons }} />
}
