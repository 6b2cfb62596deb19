import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Input } from '../input.ts'
import type { Board } from '../model.ts'
import { inMatch, isPrivate, players } from '../seating.ts'
import type { Draft } from './draft.ts'
import { drop, setAutoplay } from './presence.ts'

type Fault = Extract<Input<GameTypes>, { type: 'fault' }>

export function fault<G extends GameTypes>(draft: Draft<G>, { cause, isCutOff }: Fault): void {
  const { board, step } = draft
  const isNobodyHere = players(board).every(({ human }) => human.presence.kind !== 'here')
  // A match that waits has nothing to make up for, unless its last step now lies in the future.
  if (board.clock.pause?.by === 'alone' && isNobodyHere && step.at >= board.at) return

  draft.emit({ type: 'fault', cause })
  // A new process has none of the old one's sockets.
  if (cause === 'restart' || cause === 'failover') {
    for (const { seat } of players(draft.board)) drop(draft, seat, 'server_close', draft.step.at)
  }
  draft.emit({ type: 'graced', why: 'fault' })
  // Grace alone would excuse them, and still cost them the match.
  if (isCutOff && inMatch(board) && !board.clock.pause) draft.emit({ type: 'paused', by: 'outage' })
}

/** A proxy that comes back for a moment may let in only one player, whose loss alone would be no outage. */
export function pauseIfOutageGoesOn<G extends GameTypes>(draft: Draft<G>, dropped: SeatIndex): void {
  const { board, step } = draft
  const isRecent = step.at - (board.outageAt ?? -Infinity) < board.rules.table.pause
  if (!isRecent || board.clock.pause || !inMatch(board)) return
  const others = players(board).filter(({ seat }) => seat !== dropped)
  const areStillOut = others.every(({ human }) => human.presence.kind === 'disconnected' && human.grace)
  if (others.length > 0 && areStillOut) draft.emit({ type: 'paused', by: 'outage' })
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
  if (pause.by === 'outage') draft.emit({ type: 'graced', why: 'dropped_together' })
  if (pause.by === 'alone') {
    for (const { seat } of players(draft.board)) setAutoplay(draft, seat, false)
    draft.emit({ type: 'timed', on: draft.board.alone?.timed === true })
  }
  return undefined
}

/** Any word from a player ends an outage. A match that waits for its one human needs them at the screen. */
export function resumeOnReturn<G extends GameTypes>(draft: Draft<G>, input: Input<G>): void {
  const by = draft.board.clock.pause?.by
  if (by !== 'outage' && by !== 'alone') return
  const isFromPage = input.type === 'connect' || input.type === 'visibility'
  const isBack = isFromPage
    ? by === 'outage' || !input.hidden
    : input.type === 'command' && input.command.action.type !== 'resume'
  if (isBack) resume(draft, 'server')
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
