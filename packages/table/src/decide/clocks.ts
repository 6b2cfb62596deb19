import { type FaultCause, type Refusal, refuse } from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Board } from '../model.ts'
import { inMatch, isPrivate, players } from '../seating.ts'
import type { Draft } from './draft.ts'
import { drop } from './presence.ts'

export function fault<G extends GameTypes>(draft: Draft<G>, cause: FaultCause): void {
  draft.emit({ type: 'fault', cause })
  // A new process has none of the old one's sockets.
  if (cause === 'restart' || cause === 'failover') {
    for (const { seat } of players(draft.board)) drop(draft, seat, 'server_close', draft.step.at)
  }
  draft.emit({ type: 'graced', why: 'fault' })
}

export function pause<G extends GameTypes>(draft: Draft<G>, by: SeatIndex | 'moderator'): Refusal | undefined {
  const { board } = draft
  const current = board.clock.pause
  if (by !== 'moderator') {
    if (!isPrivate(board)) return refuse('private_only')
    if (!inMatch(board)) return refuse('wrong_phase')
  }
  if (current && (by !== 'moderator' || current.by === 'moderator')) return refuse('paused')
  draft.emit({ type: 'paused', by })
  return undefined
}

export function resume<G extends GameTypes>(draft: Draft<G>, by: 'player' | 'server'): Refusal | undefined {
  const { pause } = draft.board.clock
  if (!pause) return refuse('wrong_phase')
  if (pause.by === 'moderator' && by === 'player') return refuse('forbidden')
  draft.emit({ type: 'resumed' })
  if (pause.by === 'moderator') draft.emit({ type: 'graced', why: 'pause' })
  return undefined
}

/** Acts on the change alone, so a background pause that has run out is not begun again. */
export function pauseForLonePlayer<G extends GameTypes>(draft: Draft<G>, before: Board<G>): void {
  const { pause } = draft.board.clock
  const wanted = lonePlayerIsHidden(draft.board)
  const wasHeldBack = before.clock.pause !== null && before.clock.pause.by !== 'background'
  if (wanted && !pause && (wasHeldBack || !lonePlayerIsHidden(before))) draft.emit({ type: 'paused', by: 'background' })
  if (!wanted && pause?.by === 'background') draft.emit({ type: 'resumed' })
}

function lonePlayerIsHidden(board: Board<GameTypes>): boolean {
  if (!isPrivate(board) || !inMatch(board)) return false
  const [only, ...others] = players(board)
  return others.length === 0 && only?.human.background === true
}
