import type { GameTypes, SeatIndex, TableView } from '@seatkeeper/table'
import { t } from './text.ts'

export type Side = 'south' | 'west' | 'north' | 'east'

type Seen = Pick<TableView<GameTypes>, 'board' | 'you'>

/** By the number of seats. */
const layouts: Side[][] = [[], [], ['south', 'north'], ['south', 'west', 'east'], ['south', 'west', 'north', 'east']]

/** The viewer sits at the bottom, and play goes clockwise. */
export function sideOf(seat: SeatIndex, { board: { seats }, you }: Seen): Side {
  return layouts[seats.length]?.[(seat - (you ?? 0) + seats.length) % seats.length] ?? 'south'
}

const botNames = ['bot.a', 'bot.b', 'bot.c', 'bot.d'] as const

export function seatName({ board }: Seen, seat: SeatIndex): string {
  const occupant = board.seats[seat]
  return occupant?.kind === 'human' ? occupant.name : t(botNames[seat] ?? 'anyBot')
}
