import type {
  AbandonCause,
  AbandonKind,
  AbsenceReason,
  BotLevel,
  DropReport,
  Duration,
  Exit,
  FaultCause,
  Instant,
  Line,
  Pace,
} from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from './game.ts'
import type { Ending, Holder, Knock, Pause, Setup, TableTime } from './model.ts'

/** Events that hold no secret, and so reach every viewer as they are. */
export type BoardEvent<G extends GameTypes> =
  // The waiting room
  | { type: 'seated'; seat: SeatIndex; account: string; name: string }
  | { type: 'unseated'; seat: SeatIndex }
  | { type: 'renamed'; seat: SeatIndex; name: string }
  | { type: 'configured'; options: G['options']; botLevel: BotLevel; decision: Duration }
  | { type: 'ready'; seat: SeatIndex; ready: boolean }
  | { type: 'knocked'; knock: Knock }
  | { type: 'onlookers_allowed'; on: boolean }
  // Presence
  | { type: 'connected'; seat: SeatIndex }
  | { type: 'dropped'; seat: SeatIndex; since: TableTime; reason: Exclude<AbsenceReason, 'autoplay'> }
  | { type: 'background'; seat: SeatIndex; on: boolean }
  | { type: 'autoplay'; seat: SeatIndex; on: boolean }
  | { type: 'expired'; seat: SeatIndex }
  // Clocks
  | { type: 'paused'; by: Pause['by'] }
  | { type: 'resumed' }
  /** Every clock of a match with one human starts afresh. */
  | { type: 'timed'; on: boolean }
  | { type: 'paced'; pace: Pace }
  | { type: 'fault'; cause: FaultCause }
  | { type: 'graced'; why: 'fault' | 'pause' | 'dropped_together' }
  // Verdicts
  | { type: 'abandoned'; seat: SeatIndex; cause: AbandonCause; kind: Exclude<AbandonKind, 'pardoned'> }
  | { type: 'kicked'; seat: SeatIndex }
  | { type: 'ended'; ending: Ending }

/**
 * The game returns to `position`, where it stood before step `from`: the moves from that step on are undone.
 * When a whole hand is taken back, its `dealt` follows again in the same step.
 */
export interface TakenBack<Position> {
  type: 'taken_back'
  seat: SeatIndex
  what: 'move' | 'hand'
  from: number
  position: Position
}

export type TableEvent<G extends GameTypes> =
  | BoardEvent<G>
  | { type: 'started'; options: G['options'] }
  | { type: 'dealt'; game: G['event']; again?: true }
  | { type: 'moved'; seat: SeatIndex; game: G['event'] }
  | { type: 'stood_in'; seat: SeatIndex; game: G['event']; move: G['move'] }
  | TakenBack<G['state']>

export type SeatEvent<G extends GameTypes> =
  | BoardEvent<G>
  | { type: 'started'; game: G['view'] }
  | { type: 'dealt'; game: G['seatEvent']; again?: true }
  | { type: 'moved'; seat: SeatIndex; game: G['seatEvent'] }
  /** Only the seat itself is told the `move`. */
  | { type: 'stood_in'; seat: SeatIndex; game: G['seatEvent']; move?: G['move'] }
  | TakenBack<G['view']>

/** What a step records for the server alone. */
export type Note =
  | { type: 'held'; seat: SeatIndex; holder: Holder }
  | { type: 'command'; seat: SeatIndex; client: string; number: number }
  | { type: 'latency'; seat: SeatIndex; latency: Duration; line?: Line }
  | { type: 'report'; seat: SeatIndex; report: DropReport }
  | { type: 'exit'; account: string; exit: Exit }
  /** Why a moderator or an error voided the table. */
  | { type: 'voided'; reason: string }

/** One row of a table's journal. */
export interface Step<G extends GameTypes> {
  seq: number
  at: Instant
  /** In the first step only. */
  setup?: Setup<G>
  events: TableEvent<G>[]
  notes: Note[]
}

export interface SeatStep<G extends GameTypes> {
  seq: number
  at: Instant
  events: SeatEvent<G>[]
}
