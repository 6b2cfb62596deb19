import type { GameTypes } from '../game.ts'
import type { Board, EarlierPositions, TableState, Undoable } from '../model.ts'
import type { TableEvent } from '../step.ts'
import { isPracticeTable, mostMovesKept } from '../take-backs.ts'
import type { AnyEvent } from './seats.ts'

/** One entry for each of the player's own moves that can still be taken back. */
function followMoves<Entry>(moves: Entry[], board: Board<GameTypes>, event: AnyEvent, entry: Entry): Entry[] {
  if (event.type === 'ended') return []
  if (event.type === 'taken_back') return moves.slice(0, -1)
  const isOwnMove = event.type === 'moved' && board.seats[event.seat]?.kind === 'human'
  return isOwnMove ? [...moves, entry].slice(-mostMovesKept) : moves
}

/** `board` is from before the event. */
export function reduceUndoable(board: Board<GameTypes>, event: AnyEvent, seq: number): Undoable | undefined {
  const { undoable } = board
  if (!isPracticeTable(board)) return undoable
  if (event.type === 'dealt') return { deal: seq, moves: [] }
  return undoable && { ...undoable, moves: followMoves(undoable.moves, board, event, seq) }
}

/** Keeps a position for each step that `reduceUndoable` names. */
export function reduceEarlier<G extends GameTypes>(
  { board, game, earlier }: TableState<G>,
  event: TableEvent<G>,
): EarlierPositions<G> | undefined {
  if (!isPracticeTable(board)) return undefined
  if (event.type === 'dealt') return { deal: { before: game, event: event.game }, beforeMoves: [] }
  return earlier && { ...earlier, beforeMoves: followMoves(earlier.beforeMoves, board, event, game) }
}
