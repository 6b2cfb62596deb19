import { type Pace, paceFactors } from '@seatkeeper/protocol'
import { players } from '@seatkeeper/table'
import { createContext, use } from 'react'
import type { MatchView } from './game-ui.ts'

/** How the player likes a table to behave. A game may heed any of these, or none. */
export interface TablePreferences {
  pace: Pace
  /** When a card takes a second tap to play. */
  confirm: 'never' | 'touch' | 'always'
  /** `usual` is the game's own. */
  sortBy: 'usual' | 'suit' | 'rank'
  sortOrder: 'usual' | 'ascending' | 'descending'
  /** The hand stays open out of turn, for choosing a move ahead. */
  chooseAhead: boolean
  /** A move that is the only legal one is made for the player. */
  playForced: boolean
  largeFaces: boolean
}

export const TablePreferencesContext = createContext<TablePreferences>({
  pace: 'normal',
  confirm: 'touch',
  sortBy: 'usual',
  sortOrder: 'usual',
  chooseAhead: false,
  playForced: false,
  largeFaces: false,
})

export const useTablePreferences = () => use(TablePreferencesContext)

/** What to multiply the time by for which a play stays on the screen. A hand's end is never slow while others wait. */
export function usePace({ board }: MatchView): number {
  const factor = paceFactors[useTablePreferences().pace]
  return board.phase.kind === 'between' && players(board).length > 1 ? Math.min(1, factor) : factor
}
