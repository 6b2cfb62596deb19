import type {
  AbandonCause,
  AbsenceEnding,
  AbsenceReason,
  BotLevel,
  DropReport,
  Duration,
  Exit,
  Instant,
  Mode,
  Pace,
  Policy,
} from '@seatkeeper/protocol'
import type { GameName, GameTypes, SeatIndex, Viewer } from './game.ts'

/** Milliseconds on the table's own clock, which stands still during pauses and faults. See `table-clock.ts`. */
export type TableTime = number

export interface TableClock {
  /** How far table time has fallen behind the server's. */
  lost: Duration
  /** When the clock was last started. */
  runningSince: TableTime
  pause: Pause | null
}

export interface Pause {
  /** `outage` and `alone` wait for a player to come back. */
  by: SeatIndex | 'moderator' | 'background' | 'outage' | 'alone'
  seq: number
  since: Instant
}

/** The part of the policy that a table keeps from its creation on. */
export interface Rules extends Pick<Policy, 'presence' | 'standIn' | 'table' | 'faults' | 'penalties' | 'rating'> {
  limits: Policy['modes'][Mode]
}

export type Presence =
  | { kind: 'here' }
  /** `since` lies in the future while a background allowance lasts. */
  | { kind: 'disconnected'; since: TableTime; reason: Exclude<AbsenceReason, 'autoplay'> }
  | { kind: 'abandoned'; seq: number; cause: AbandonCause }
  | { kind: 'kicked'; seq: number }

export interface Human {
  kind: 'human'
  account: string
  name: string
  /** The step that seated them. The human who has sat longest is the host. */
  seatedAt: number
  ready: boolean
  presence: Presence
  background: boolean
  autoplaySince: TableTime | null
  /** Time away in this match, not counting an absence that is still running. */
  spent: Duration
  grace: { standInFrom: TableTime } | null
}

export type Seat = Human | { kind: 'bot' } | { kind: 'empty' }

export interface Decision {
  /** The step that opened it. A move names this, so it can never answer a later decision. */
  seq: number
  since: TableTime
  expired: boolean
}

export interface Standing {
  score: number
  place: number
}

export type Ending =
  | { kind: 'finished'; standings: Standing[] }
  | { kind: 'void'; by: 'deserted' | 'moderator' | 'error' }
  /** A waiting room that emptied or grew too old, or a match that waited for its one human in vain. */
  | { kind: 'closed' }

export type Phase =
  | { kind: 'waiting'; seq: number; since: TableTime }
  | { kind: 'playing' }
  | { kind: 'between'; seq: number; since: TableTime }
  | { kind: 'ended'; ending: Ending }

/** Someone with the invite who asks for a seat in mid-match. */
export interface Knock {
  account: string
  name: string
  answer: 'pending' | 'declined' | { seat: SeatIndex }
}

/** Which step an event belongs to. */
export interface Moment {
  seq: number
  at: Instant
}

export interface Alone {
  /** Whether decisions expire, and the stand-in plays during a disconnection. */
  timed: boolean
  /** The match has waited since its player last moved. */
  hasWaited?: boolean
}

export interface Setup<G extends GameTypes> {
  id: string
  /** It may be left out where a host runs only one. */
  game?: GameName
  /** For a table with fewer seats than its game's most. */
  seatCount?: number
  mode: Mode
  /** The invite code of a private table, and null for any other. */
  code: string | null
  rules: Rules
  options: G['options']
  botLevel: BotLevel
  /** With this, a match that has only one human waits for them, where it would otherwise be abandoned. */
  alone?: Alone
  /** Whether a private table may be watched. Any other may. */
  allowsOnlookers?: boolean
  /** Whether someone alone at this private table may take moves back. It then keeps earlier positions. */
  allowsTakeBacks?: boolean
  /**
   * Names a set deal that many play, each alone, to compare their scores: the daily deal's date.
   * Its player gets no hint, take-back or stand-in, and nobody watches.
   */
  challenge?: string
}

/** The steps of the current hand that can be undone. A command names one, so it can never undo another. */
export interface Undoable {
  deal: number
  /** The player's own moves, the latest last. */
  moves: number[]
}

/** What everyone at a table may see. The server's state and every view share it, and the reducers that change it. */
export interface Board<G extends GameTypes> extends Setup<G> {
  seq: number
  /** When the last step happened. */
  at: Instant
  phase: Phase
  clock: TableClock
  seats: Seat[]
  /** The decision that each seat owes. */
  decisions: (Decision | null)[]
  humansDealtIn: number
  /** When the latest outage was noticed. */
  outageAt?: Instant
  knocks: Knock[]
  /** The bots' pace, for as long as the player who set it is alone. */
  pace?: Pace
  undoable?: Undoable
  /** How often a move or a hand has been taken back. From the first time on, the match is practice. */
  takeBacks?: number
}

export interface StandInMove<G extends GameTypes> {
  seq: number
  move: G['move']
  /** How many hands have been dealt since, if any. */
  handsAgo?: number
}

/** The page that holds a seat, and the login that it belongs to. */
export interface Holder {
  login: string
  page: string
}

/** One unbroken stretch of being disconnected, on autoplay, or both. */
export interface Absence {
  seq: number
  since: Instant
  reason: AbsenceReason
  latency: Duration | null
  report: DropReport | null
  standInMoves: string[]
  end: { seq: number; how: AbsenceEnding } | null
}

/** What only the server knows about a seat. */
export interface SeatRecord<G extends GameTypes> {
  holder: Holder | null
  formerPages: string[]
  /** The highest command number of each recent client. */
  commands: { client: string; number: number }[]
  /** The latest. */
  absence: Absence | null
  recap: StandInMove<G>[]
}

/** A hand's cards, and the position into which they were dealt. */
export interface Deal<G extends GameTypes> {
  before: G['state']
  event: G['event']
}

/** The secret half of `Undoable`. */
export interface EarlierPositions<G extends GameTypes> {
  deal: Deal<G>
  beforeMoves: G['state'][]
}

export interface TableState<G extends GameTypes> {
  board: Board<G>
  /** Null until the match starts. */
  game: G['state'] | null
  earlier?: EarlierPositions<G>
  records: SeatRecord<G>[]
  /** How each former player lost their seat. */
  exits: { account: string; exit: Exit }[]
}

export interface TableView<G extends GameTypes> {
  board: Board<G>
  you: Viewer
  game: G['view'] | null
  /** What the stand-in has played for you since your own last move. */
  recap: StandInMove<G>[]
}
