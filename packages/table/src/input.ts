import type { Claim, Command, DropReason, DropReport, Duration, FaultCause, Instant, Line } from '@seatkeeper/protocol'
import type { GameTypes, Random, SeatIndex } from './game.ts'
import type { Deal, Holder, Setup } from './model.ts'

export interface Player {
  account: string
  name: string
  /** The page that asked for the seat. Without one, the first page to connect holds it. */
  holder?: Holder
}

export interface Opening<G extends GameTypes> {
  setup: Setup<G>
  /** By seat. A seat without a player stays empty, and gets a bot at the start. */
  players: (Player | null)[]
  /** Skips the waiting room. */
  startNow: boolean
  /** Starts with a hand of another table, from its `earlier.deal`. The match is then practice. */
  sameDeal?: Deal<G>
}

/** What the rest of the server may ask of a table. Plain JSON, so that it can be passed on to the table's owner. */
export type Order =
  /** `isSeatedElsewhere` asks without sitting down: where a seat would be given, it is refused as `already_seated`. */
  | { type: 'sit'; player: Player; isSeatedElsewhere?: boolean }
  | { type: 'rename'; account: string; name: string }
  | { type: 'closing'; account: string; page: string }
  /** The account wants another seat, which a match that has waited for it does not stand in the way of. */
  | { type: 'free_account'; account: string }
  | { type: 'kick'; account: string; reason: string }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'void'; by: 'moderator' | 'error'; reason: string }

export type Input<G extends GameTypes> =
  | Order
  | { type: 'command'; seat: SeatIndex; command: Command }
  | { type: 'bot_move'; seat: SeatIndex; decision: number; move: G['move'] }
  | { type: 'connect'; seat: SeatIndex; holder: Holder; claim: Claim; hidden: boolean; report?: DropReport }
  | { type: 'drop'; seat: SeatIndex; reason: DropReason; lastHeard: Instant }
  | { type: 'visibility'; seat: SeatIndex; hidden: boolean }
  | { type: 'deadline' }
  /** `isCutOff`: an outage has left the table with no human who can be reached. */
  | { type: 'fault'; cause: FaultCause; isCutOff?: boolean }

/** Everything impure that a decision may depend on. */
export interface Context {
  now: Instant
  random: Random
  /** Each seat's measured round trip. */
  latencies: readonly (Duration | null)[]
  /** For the record of a drop. */
  lines?: readonly (Line | null)[]
}
