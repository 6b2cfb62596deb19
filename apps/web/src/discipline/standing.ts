import { standing } from '@seatkeeper/api/discipline'
import { useApi } from '@seatkeeper/api/react'
import { type Instant, steadyClock } from '@seatkeeper/protocol'
import type * as z from 'zod'

// The device's own date may be wrong, so a countdown runs from the server's time in the answer.
const timedStanding = standing.transform((answer) => ({ ...answer, readAt: steadyClock.now() }))
export type TimedStanding = z.infer<typeof timedStanding>

export function serverNow({ serverTime, readAt }: TimedStanding): Instant {
  return serverTime + steadyClock.now() - readAt
}

export function useStanding(isWanted = true) {
  // A penalty is stored just after the seat is lost, so an answer of a moment ago will not do.
  return useApi(isWanted ? '/api/me/standing' : null, timedStanding, { dedupingInterval: 0 })
}

/** When the last ban in force ends: bans overlap. Null for one without an end, and undefined when there is none. */
export function matchmakingBanEnd({ abandons, sanctions, browser }: TimedStanding): Instant | null | undefined {
  const ends = [
    ...abandons.filter(({ inForce }) => inForce).map(({ penalty }) => penalty?.banEndsAt ?? 0),
    ...sanctions.filter(({ inForce, kind }) => inForce && kind === 'ban').map(({ endsAt }) => endsAt),
    ...browser.filter(({ kind }) => kind === 'ban').map(({ endsAt }) => endsAt),
  ]
  if (ends.length === 0) return undefined
  return ends.every((end) => end !== null) ? Math.max(...ends) : null
}
