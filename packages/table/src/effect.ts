import type {
  AbandonCause,
  AbandonKind,
  AbsenceEnding,
  AbsenceReason,
  DropReport,
  Duration,
  Instant,
  Mode,
} from '@seatkeeper/protocol'
import type { SeatIndex } from './game.ts'
import type { Ending, Rules } from './model.ts'

interface AboutPlayer {
  account: string
  seat: SeatIndex
}

export interface AbsenceEffect extends AboutPlayer {
  type: 'absence'
  mode: Mode
  /** The step in which it began. With the table and the seat, this names the absence. */
  beganSeq: number
  since: Instant
  until: Instant
  reason: AbsenceReason
  ending: AbsenceEnding
  latency: Duration | null
  report: DropReport | null
  standInMoves: string[]
}

export interface AbandonEffect extends AboutPlayer {
  type: 'abandon'
  mode: Mode
  cause: AbandonCause
  kind: Exclude<AbandonKind, 'pardoned'>
  scores: number[]
  /** The table's own, which may be older than the settings in force. */
  rules: Pick<Rules, 'limits' | 'penalties' | 'rating'>
}

export interface EndedEffect {
  type: 'ended'
  mode: Mode
  ending: Ending
  /** Why a moderator or an error voided the table. */
  reason: string | null
  rules: Pick<Rules, 'rating'>
  hasPartners?: boolean
  challenge?: string
  players: (AboutPlayer & { status: 'stayed' | 'abandoned' | 'kicked' })[]
}

/** What a step causes outside its table. None holds a secret of the game. */
export type Effect =
  | { type: 'started' }
  /** A player was dealt in, or took a seat in mid-match. */
  | ({ type: 'dealt_in' } & AboutPlayer)
  /** Something was taken back for the first time, so the match counts for nothing. */
  | { type: 'practice' }
  | AbsenceEffect
  | AbandonEffect
  | ({ type: 'kicked' } & AboutPlayer)
  | EndedEffect
  /** Always last in its step, so that an account is free only once its penalty or rating is in force. */
  | { type: 'seat_freed'; account: string }
