import type { Command, DropReason, Duration, Instant, Line, Place, Timing } from '@seatkeeper/protocol'
import type { Failure, State } from './connection-state.ts'
import type { LocalTime } from './timer.ts'

/** Where the player is, as the server last said. It stays as it was while the line is down. */
export type KnownPlace<View> =
  /** Until the server first answers. */
  | { kind: 'unknown' }
  /** `view` is what the server has confirmed; `predicted` adds the outbox to it, and is the one to draw. */
  | { kind: 'seat'; table: string; seq: number; view: View; predicted: View }
  | { kind: 'onlooker'; table: string; seq: number; view: View }
  | { kind: 'result'; table: string; view: View }
  | Extract<Place, { kind: 'lobby' | 'out' | 'elsewhere' | 'turned_away' }>

/** What a page knew, for its next load to draw while the server is out of reach. It is plain JSON. */
export interface LastKnown<View> {
  place: KnownPlace<View>
  /** When the last answered message was sent from the seat: how long ago, and by the server's clock. */
  heard?: { ago: Duration; instant: Instant }
}

/** A loss of the connection, from when it is noticed until it is healed. The first connection has one too. */
export interface Outage {
  /** Turns true once the outage has lasted `overlayAfter`, and never turns back. */
  shown: boolean
  /** Undefined when nothing dropped: this is the first connection, or a move to the node that has the table. */
  reason: DropReason | undefined
  /** Connecting, restoring the seat, catching up. */
  stage: 1 | 2 | 3
  /** From 0 to 1: a third for each stage, and the last third by steps applied. */
  progress: number
  /** From 1. */
  attempt: number
  /** Undefined while a socket is open, and after a refusal. */
  nextAttemptAt: LocalTime | undefined
  /** Until when the seat is held at least. Undefined with no seat, and once the server has granted it again. */
  countdownEndsAt: LocalTime | undefined
}

/** A new object after each change, and the same one between changes. */
export interface Snapshot<View> {
  state: State
  place: KnownPlace<View>
  outage: Outage | undefined
  /** Set in the state `failed`. */
  failure: Failure | undefined
  /** Unconfirmed commands, oldest first. */
  outbox: readonly Command[]
  /** The server is up and its database is not. No clock runs. */
  stalled: boolean
  /** This client's own round trip. */
  latency: Duration | undefined
  /** This client's grade of its own line, and what carries it. */
  line: Line
  /** Each seat's round trip, as the server last reported. Empty while the line is poor. */
  latencies: readonly (Duration | null)[]
  /** How many people watch the table. */
  onlookers: number
  timing: Timing
}
