import type {
  BotLevel,
  ClientMessage,
  Clock,
  CloseCode,
  Duration,
  FaultCause,
  MessageOf,
  Place,
  Policy,
  Refusal,
  ServerMessage,
  Transport,
} from '@seatkeeper/protocol'
import type { Board, Bot, Game, Games, GameTypes, Random, Setup, Step, TableState } from '@seatkeeper/table'
import type { Store } from './store.ts'

/** The host's end of one socket. Neither function may throw. */
export interface Link {
  /** A frozen message goes to many, and need be encoded only once. */
  send(message: ServerMessage): void
  /** Says `bye` with the code, and closes. */
  close(code: CloseCode): void
}

/** For statistics. The host neither reads nor stores it. */
export interface ClientInfo {
  userAgent: string | undefined
  /** It changes when the socket moves to another. */
  transport: Transport | undefined
}

/** Who is on a socket. The caller has authenticated `account` and `login`. */
export interface Identity {
  account: string
  login: string
  page: string
  connection: number
  /** The table at which this socket is an onlooker. */
  watch?: string
  client?: ClientInfo
}

/** What the host asks about tables that it may not be running. */
export interface Directory {
  /** Where the account has its live seat. */
  tableOf(account: string): Promise<string | undefined>
  /** The node that owns a table, while the table is live. If that is this node, it may adopt the table first. */
  ownerOf(table: string): Promise<string | undefined>
}

export type Restore = MessageOf<ClientMessage, 'restore'>

/** `fenced`: another owner has it. `broken`: it threw even while being voided. */
export type Departure = 'ended' | 'released' | 'fenced' | 'broken'

/** For logs, statistics and records. Nothing that the host does depends on them. */
export type HostEvent<G extends GameTypes> =
  | { type: 'step'; step: Step<G>; state: TableState<G> }
  | { type: 'restore'; account: string; restore: Restore; place: Place | undefined }
  | { type: 'fault'; cause: FaultCause }
  | { type: 'set_aside'; table: string; error: unknown }
  /** Its game, version or format is not known here. Its journal is untouched, for a host that knows it. */
  | { type: 'left_alone'; table: string; reason: string }
  | { type: 'gone'; table: string; why: Departure }
  | { type: 'error'; table?: string; error: unknown }

export interface HostOptions<G extends GameTypes> {
  node: string
  game: Games<Game<G>>
  /** A `Bot`, which is also told the table's game and setup. */
  bot: (view: G['view'], level: BotLevel, game: Game<G>, setup: Setup<G>) => ReturnType<Bot<G>>
  store: Store<G>
  directory: Directory
  clock: Clock
  random: Random
  /** Stands in for `random` in one step, at a table whose chance is fixed. `position` is null before the match. */
  fixedRandom?: (setup: Setup<G>, position: G['state'] | null) => Random | undefined
  policy: Policy
  /** The least time between two commits. Steps that arrive meanwhile share one. */
  commitEvery: Duration
  ringSize: number
  /** The most pages that may watch one table. By default 2,000. */
  mostOnlookers?: number
  /** Why a waiting room may not start its match just now, as before maintenance. */
  refusalOfStart?: (board: Board<G>) => Refusal | undefined
  observe: (event: HostEvent<G>) => void
}

/** The host's options, with one table's own game. */
export type TableOptions<G extends GameTypes> = Omit<HostOptions<G>, 'game'> & { game: Game<G> }
