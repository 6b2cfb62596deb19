import type { GameTypes, SeatIndex, TableView } from '@seatkeeper/table'
import { t } from './text.ts'

export type Side = 'south' | 'west' | 'north' | 'east' | 'north-west' | 'north-east'

/** The way that the turn goes round the table. */
export type Direction = 'clockwise' | 'anticlockwise'

type Seen = Pick<TableView<GameTypes>, 'board' | 'you'>

/** By the number of seats. */
const layouts: Side[][] = [
  [],
  [],
  ['south', 'north'],
  ['south', 'west', 'east'],
  ['south', 'west', 'north', 'east'],
  ['south', 'west', 'north-west', 'north-east', 'east'],
  ['south', 'west', 'north-west', 'north', 'north-east', 'east'],
]

/** The viewer sits at the bottom. For an onlooker, the first seat does. */
export function sideOf(seat: SeatIndex, { board: { seats }, you }: Seen, direction: Direction = 'clockwise'): Side {
  const after = seat - (you ?? 0)
  return layouts[seats.length]?.at(direction === 'clockwise' ? after : -after) ?? 'south'
}

const botNames = ['bot.a', 'bot.b', 'bot.c', 'bot.d', 'bot.e', 'bot.f'] as const

export function seatName({ board }: Seen, seat: SeatIndex): string {
  const occupant = board.seats[seat]
  return occupant?.kind === 'human' ? occupant.name : t(botNames[seat] ?? 'anyBot')
}
