import { useApi } from '@seatkeeper/api/react'
import { replay } from '@seatkeeper/api/replays'
import type { Refusal } from '@seatkeeper/protocol'
import { type GameTypes, requireGame, type Step } from '@seatkeeper/table'
import { useMemo } from 'react'
import { useParams, useSearchParams } from 'wouter'
import { allGames } from '../games/catalogue.ts'
import { type Frame, framesOf } from './frames.ts'

/** The match that the page's address names. Both are undefined while it is being read. */
export function useFrames(): { frames?: Frame[]; error?: Refusal } {
  const id = encodeURIComponent(useParams().id ?? '')
  const asStaff = useSearchParams()[0].get('as') === 'staff'
  const path = asStaff ? `/api/admin/room/replay?id=${id}` : `/api/matches/${id}/replay`
  const { data, error } = useApi(path, replay, { revalidateOnFocus: false, shouldRetryOnError: false })
  const frames = useMemo(() => {
    const steps = data?.steps as Step<GameTypes>[] | undefined
    return steps && framesOf(requireGame(allGames, steps[0]?.setup ?? {}), steps)
  }, [data])
  if (frames?.length) return { frames }
  return { error: frames ? { refused: 'not_found' } : error }
}
