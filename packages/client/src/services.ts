import type { Timing } from '@seatkeeper/protocol'
import type { ClientEvent, Trace } from './events.ts'
import type { ClientOptions } from './seams.ts'

/** What the client's parts share. Whatever its clock, dial and page call back is followed by a new snapshot. */
export interface Services<View = unknown> extends ClientOptions<View> {
  timing(): Timing
  /** Takes the times that the server has set. */
  adopt(timing: Timing): void
  emit(event: ClientEvent<View>): void
  trace(trace: Trace): void
}
