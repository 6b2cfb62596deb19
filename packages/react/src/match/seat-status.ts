import { type Seat, standInFrom, type TableTime } from '@seatkeeper/table'
import type { View } from '../connection/hooks.ts'

export type SeatStatus = 'bot' | 'disconnected' | 'standIn' | 'autoplay' | 'background' | 'left' | 'removed'

/** A seat's status changes with time only while it is disconnected. */
export const isDisconnected = (occupant: Seat) => occupant.kind === 'human' && occupant.presence.kind === 'disconnected'

/** Undefined for a player who is present, or whose drop is still too young to be shown. */
export function statusOf(occupant: Seat, { board: { rules } }: View, time: TableTime): SeatStatus | undefined {
  if (occupant.kind !== 'human') return 'bot'
  const { presence } = occupant
  if (presence.kind === 'abandoned') return 'left'
  if (presence.kind === 'kicked') return 'removed'
  if (presence.kind === 'disconnected' && time - presence.since >= rules.presence.shownAfter) {
    return time >= standInFrom(occupant, rules) ? 'standIn' : 'disconnected'
  }
  if (occupant.autoplaySince !== null) return 'autoplay'
  return occupant.background ? 'background' : undefined
}
