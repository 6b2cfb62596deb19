import type { Standings } from '@seatkeeper/api/tournaments'
import { useEffect, useEffectEvent, useState } from 'react'
import { useStandings } from '../tournaments/use-tournaments.ts'

const shownAtOnce = 4
const shownFor = 20_000
const first = { page: 1, from: 0 }

const ofLatestRound = (standings: Standings | undefined) =>
  standings?.heats.filter(({ round }) => round === standings.round) ?? []

/** The latest round's heats, a few at a time, since nobody scrolls a projector. */
export function useHeatsInTurn(id: string) {
  const [{ page, from }, show] = useState(first)
  const read = useStandings(id, page)
  const round = ofLatestRound(read.data)
  const heats = round.slice(from, from + shownAtOnce)

  const turn = useEffectEvent(() => {
    if (from + shownAtOnce < round.length) show({ page, from: from + shownAtOnce })
    else show(read.data?.more && round.length === read.data.heats.length ? { page: page + 1, from: 0 } : first)
  })
  useEffect(() => {
    const timer = setInterval(turn, shownFor)
    return () => clearInterval(timer)
  }, [])
  // A new round has fewer heats.
  if (read.data && heats.length === 0 && (page > 1 || from > 0)) show(first)
  return { read, heats }
}
