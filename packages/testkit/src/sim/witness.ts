import type { ClientEvent } from '@seatkeeper/client'
import type { Entry, Identity, Inspection } from '@seatkeeper/host'
import type { ClientMessage, Command, Duration, ServerMessage } from '@seatkeeper/protocol'
import type { GameTypes, TableView } from '@seatkeeper/table'

export interface Screen {
  account: string
  page: string
  /** The simulation has damaged its view, and it has not been sent a whole one since. */
  garbled: boolean
  /** What its overlay's timer reads, if it has one. */
  countdown(): Duration | undefined
}

/** All that can be seen from outside the table, the host and the client. A socket is known by its `Identity` object. */
export interface Witness<G extends GameTypes> {
  stored?(entry: Entry<G>): void
  /** Not even the table's voiding could be stored, so its journal has no end. */
  givenUp?(table: string): void
  sent?(to: Identity, message: ServerMessage): void
  heard?(from: Identity, message: ClientMessage): void
  beaconHeard?(account: string): void
  inspected?(inspection: Inspection<G>): void
  /** The player gave this command while looking at step `seq`. */
  issued?(command: Command, seq: number): void
  shown?(to: Screen, event: ClientEvent<TableView<G>>): void
}
