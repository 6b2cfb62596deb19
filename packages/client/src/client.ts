import type { Action, Cancel, Instant, Reply, Request, Timing } from '@seatkeeper/protocol'
import type { ClientEvent } from './events.ts'
import type { LastKnown, Snapshot } from './snapshot.ts'

/** Its functions need no `this`, so they can be handed on as they are. */
export interface Client<View> {
  start: () => void
  /** In place of `start`, for a page that was loaded out of the server's reach. It shows that place, as after a drop. */
  resume(this: void, lastKnown: LastKnown<View>): void
  /** What to keep for `resume`. Add the time that passes until then to its `ago`. */
  lastKnown: () => LastKnown<View>
  /** Closes every socket and cancels every timer. The seat is held as after any drop. */
  stop: () => void
  snapshot: () => Snapshot<View>
  /** Calls back after each change of the snapshot. */
  subscribe: (listener: () => void) => Cancel
  on: (listener: (event: ClientEvent<View>) => void) => Cancel

  /**
   * Predicts the action at once and puts it in the outbox, connected or not. False if nothing was put there: there is
   * no seat, or the outbox already answers this decision, as after a double click.
   */
  act: (action: Action) => boolean
  /**
   * Passes one of the app's own requests on. It waits for a connection, and is sent again after a drop, under the same id.
   * A reply with `table` is followed by the seat. It is refused as `unavailable` if the client fails or stops first, or,
   * with `resend: false`, if its connection drops.
   */
  request: (request: Request, options?: { resend: boolean }) => Promise<Reply>

  /** "Reconnect now" and "Try again". */
  reconnectNow: () => void
  /** Takes the seat from the other page or login that holds it. */
  playHere: () => void
  /** Puts a result, an exit or a failure aside. It gives up no seat: one that is still held comes back. */
  toLobby: () => void

  /** The server's clock, for drawing its deadlines. */
  serverNow: () => Instant
  /** Overrides the server's heartbeat times. `{}` goes back to them. */
  tune: (heartbeat: Partial<Pick<Timing['heartbeat'], 'interval' | 'timeout'>>) => void
}
