import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '../game.ts'
import { stepToUndo } from '../take-backs.ts'
import type { Draft } from './draft.ts'
import { setAutoplay } from './presence.ts'

/** Returns to just before the player's last move, or deals the hand's cards again. It draws no random number. */
export function takeBack<G extends GameTypes>(
  draft: Draft<G>,
  seat: SeatIndex,
  what: 'move' | 'hand',
): Refusal | undefined {
  const { board, earlier } = draft.state
  const from = stepToUndo(board, what)
  if (from === undefined || !earlier) return refuse('wrong_phase')
  if (board.clock.pause) return refuse('paused')
  setAutoplay(draft, seat, false)
  const position = what === 'move' ? earlier.beforeMoves.at(-1) : earlier.deal.before
  draft.emit({ type: 'taken_back', seat, what, from, position })
  if (what === 'hand') draft.emit({ type: 'dealt', game: earlier.deal.event, again: true })
  return undefined
}
