import type { Place } from '@seatkeeper/protocol'
import { type Game, type GameTypes, seatOf, type TableState, viewFor } from '@seatkeeper/table'

export function hasLiveSeat({ board }: TableState<GameTypes>, account: string): boolean {
  return board.phase.kind !== 'ended' && seatOf(board, account) !== undefined
}

/** What a table has to say to someone who has no live seat at it. */
export function placeAfter<G extends GameTypes>(game: Game<G>, state: TableState<G>, account: string): Place {
  const table = state.board.id
  const seat = seatOf(state.board, account)
  if (seat !== undefined) return { kind: 'result', table, view: viewFor(game, state, seat) }
  const exit = state.exits.find((former) => former.account === account)?.exit
  return exit ? { kind: 'out', table, exit } : { kind: 'lobby' }
}
