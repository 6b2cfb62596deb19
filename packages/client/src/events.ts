import type { Command, DropReason, Duration, LineQuality, Notice, Refusal, WireStep } from '@seatkeeper/protocol'
import type { State } from './connection-state.ts'
import type { LocalTime } from './timer.ts'

/** What happened, for animations, toasts and announcements. The snapshot is already up to date when one arrives. */
export type ClientEvent<View> =
  /** `live` is false for a step that is replayed in a catch-up. */
  | { type: 'step'; step: WireStep; before: View; after: View; live: boolean }
  /** The command has left the outbox, and its prediction is taken back. */
  | { type: 'refused'; command: Command; refusal: Refusal }
  /**
   * An outage is healed; never the first connection. `shown` says whether its overlay was. At a seat, `view` holds the
   * recap of the stand-in's moves, and those after `since` (a `seq`) were made during this outage.
   */
  | {
      type: 'reconnected'
      shown: boolean
      reason: DropReason
      duration: Duration
      since: number
      view: View | undefined
    }
  /** The socket is no longer in use, and whatever the server kept for it has ended. */
  | { type: 'socket_ended' }
  | { type: 'notice'; notice: Notice }
  | { type: 'trace'; at: LocalTime; trace: Trace }

/** The client's inner workings, for the network lab and for tests. */
export type Trace =
  | { kind: 'state'; from: State; to: State }
  | { kind: 'dial'; connection: number; attempt: number }
  | { kind: 'drop'; reason: DropReason }
  | { kind: 'beat'; hidden: boolean }
  | { kind: 'answer'; to: 'beat' | 'command' | 'restore'; roundTrip: Duration; quality: LineQuality }
  | { kind: 'late' }
  /** Sent whenever either moves. Both are undefined while no socket is watched. */
  | { kind: 'schedule'; nextBeatAt: LocalTime | undefined; deathAt: LocalTime | undefined }
  | { kind: 'command'; number: number }
  | { kind: 'seq'; seq: number }
  | { kind: 'sync'; because: 'gap' | 'behind' | 'hash' }
  | { kind: 'catch_up'; by: 'replay' | 'view'; steps: number }
