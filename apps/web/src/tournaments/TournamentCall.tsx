import { followChange } from '@seatkeeper/api/react'
import { Suspense } from 'react'
import { useNotice } from '../session/client.ts'
import { onDemand } from '../ui/on-demand.ts'
import { tournamentsPath, useTournaments } from './use-tournaments.ts'

const Calls = onDemand(async () => (await import('./Calls.tsx')).Calls)

/** Tells an entrant, on any page, that check-in is open, that their next table is drawn, or that it is all off. */
export function TournamentCall() {
  useNotice((notice) => {
    if (notice.type === 'tournament_changed') followChange(tournamentsPath)
  })
  const own = useTournaments().data?.items.filter(({ entered }) => entered) ?? []
  return <Suspense>{own.length > 0 && <Calls own={own} />}</Suspense>
}
