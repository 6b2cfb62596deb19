import type { Instant } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import { createContext, use } from 'react'
import type { View } from '../connection/hooks.ts'

/** The table that the hooks read. The provider gives the player's own, and the club a live one or a replay. */
export interface TableInSight {
  view: View
  game: NamedGame
  /** Says whether the move was taken for sending. */
  play: (move: unknown) => boolean
  /** The server's clock. A replay has none. */
  now?: () => Instant
}

export const MatchContext = createContext<TableInSight | undefined>(undefined)

export function useTableInSight(): TableInSight {
  const table = use(MatchContext)
  if (table) return table
  throw new Error(
    'There is no table to read. Use this hook inside a GameTable, or once the place is a seat or a result',
  )
}
