import { type Seat, type SeatIndex, standInFrom, type TableTime } from '@seatkeeper/table'
import type { View } from '../connection/client.ts'
import { useSceneText } from './text.ts'

const sides = ['south', 'west', 'north', 'east'] as const
export type Side = (typeof sides)[number]

/** The viewer sits at the bottom, and play goes clockwise. */
export function sideOf(seat: SeatIndex, { you }: View): Side {
  return sides[(seat - (you ?? 0) + sides.length) % sides.length] ?? 'south'
}

const botNames = ['bot.a', 'bot.b', 'bot.c', 'bot.d'] as const

export function useSeatName({ board }: View): (seat: SeatIndex) => string {
  const t = useSceneText()
  return (seat) => {
    const occupant = board.seats[seat]
    return occupant?.kind === 'human' ? occupant.name : t(botNames[seat] ?? 'status.bot')
  }
}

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
