import type { Exit, Place } from '@seatkeeper/protocol'
import { type Board, type Game, type GameTypes, seatOf, type TableState, viewFor } from '@seatkeeper/table'

export function hasLiveSeat({ board }: TableState<GameTypes>, account: string): boolean {
  return board.phase.kind !== 'ended' && seatOf(board, account) !== undefined
}

/** What a table has to say to someone who has no live seat at it. */
export function placeAfter<G extends GameTypes>(game: Game<G>, state: TableState<G>, account: string): Place {
  const table = state.board.id
  const seat = seatOf(state.board, account)
  if (seat !== undefined) return { kind: 'result', table, view: viewFor(game, state, seat) }
  const exit = state.exits.find((former) => former.account === account)?.exit
  return exit ? { kind: 'out', table, exit: asItStands(exit, state.board, account) } : { kind: 'lobby' }
}

function asItStands(exit: Exit, { phase, seats }: Board<GameTypes>, account: string): Exit {
  if (exit.how !== 'abandoned' || !exit.mayReturn) return exit
  if (phase.kind === 'ended') return { ...exit, mayReturn: false, closedBy: 'match_over' }
  const isKept = seats.some((seat) => seat.kind === 'human' && seat.account === account)
  return isKept ? exit : { ...exit, mayReturn: false, closedBy: 'seat_taken' }
}
