import type { SeatIndex } from '@seatkeeper/table'

export const SEATS: readonly SeatIndex[] = [0, 1, 2, 3]
export const HAND_SIZE = 13
export const PASS_SIZE = 3

const PASS_ORDER = ['left', 'across', 'right', 'none'] as const
export type PassDirection = (typeof PASS_ORDER)[number]

/** Play goes to the left. */
export function seatAfter(seat: SeatIndex, places = 1): SeatIndex {
  return (seat + places) % SEATS.length
}

export function passesTo(seat: SeatIndex, direction: PassDirection): SeatIndex {
  return seatAfter(seat, PASS_ORDER.indexOf(direction) + 1)
}

export function receivesFrom(seat: SeatIndex, direction: PassDirection): SeatIndex {
  return SEATS.findIndex((giver) => passesTo(giver, direction) === seat)
}

/** Reads a list that has an entry for each seat. Any other index is a bug. */
export function atSeat<T>(bySeat: readonly T[], seat: SeatIndex | null): T {
  const entry = seat === null ? undefined : bySeat[seat]
  if (entry === undefined) throw new RangeError(`Hearts has no seat ${seat}`)
  return entry
}
