import type { GameTypes } from './game.ts'
import type { Board } from './model.ts'
import { inMatch, isPrivate } from './seating.ts'

type AnyBoard = Board<GameTypes>

/** Each is a whole position, in memory and in a checkpoint. */
export const mostMovesKept = 20
/** In one match, so that its journal ends. */
export const mostTakeBacks = 200

/** It ends for good when a second human takes a seat in the match. */
export function isPracticeTable(board: AnyBoard): boolean {
  const humans = () => board.seats.filter(({ kind }) => kind === 'human').length
  return board.allowsTakeBacks === true && isPrivate(board) && humans() === 1
}

/** The first step that taking back the player's last move, or the whole hand, would undo. Undefined if it cannot be done now. */
export function stepToUndo(board: AnyBoard, what: 'move' | 'hand'): number | undefined {
  const { undoable, takeBacks = 0 } = board
  if (!isPracticeTable(board) || !inMatch(board) || takeBacks >= mostTakeBacks) return undefined
  return what === 'move' ? undoable?.moves.at(-1) : undoable?.deal
}
