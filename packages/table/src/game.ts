import type { BotLevel } from '@seatkeeper/protocol'
import type { ZodType } from 'zod'

/** A position at the table, from 0. */
export type SeatIndex = number

/** Who is looking: a seat, or `null` for someone who may see only what is public. */
export type Viewer = SeatIndex | null

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number

/** The types of one game. All are plain JSON, because they are stored and sent. */
export interface GameTypes {
  options: unknown
  /** Everything, secrets included. */
  state: unknown
  /** What one viewer may see. */
  view: unknown
  move: unknown
  /** What happened, secrets included. It holds all that `eventFor` needs. */
  event: unknown
  /** What one viewer may know of an event. */
  seatEvent: unknown
}

export interface Progress {
  /** A game starts `between` hands, and the table deals when it is time. On `redeal` it deals the same hand again at once. */
  stage: 'between' | 'playing' | 'redeal' | 'over'
  /** The seats that owe a decision. */
  owing: readonly SeatIndex[]
}

/** A change of rules is a new version, and a journal replays under the version that wrote it. */
export interface GameName {
  id: string
  version: number
}

/** The part of a game that a client runs. It needs a name only where it runs beside others. */
export interface GameView<G extends GameTypes> extends Partial<GameName> {
  /** Must give the same answer for a state and for any view of it. */
  progress(position: G['state'] | G['view']): Progress
  /** `mover` is null for a deal. */
  foldView(view: G['view'], event: G['seatEvent'], mover: SeatIndex | null): G['view']
  /** The view as if the move had been accepted, as far as the seat can know. An illegal move changes nothing. */
  predict(view: G['view'], move: G['move']): G['view']
}

/** A turn-based game. Every function is pure, and none changes its arguments. */
export interface Game<G extends GameTypes> extends GameView<G> {
  seats: number
  /** With this, a table's `seatCount` may be anything from here up to `seats`. */
  fewestSeats?: number
  lowestWins: boolean
  /** Seats play on one side, so a match that someone leaves costs those who stay no rating. */
  hasPartners?: boolean
  /** `options` must fill in its defaults when given `{}`. */
  schemas: { options: ZodType<G['options']>; move: ZodType<G['move']> }
  start(options: G['options']): G['state']
  /** The table says how many `seats` it has, except on a `redeal`. */
  deal(state: G['state'], random: Random, seats?: number): G['event']
  /** Called only for a seat that owes a decision. `illegal` is a code that the apps translate. The table always gives `random`. */
  decide(
    state: G['state'],
    seat: SeatIndex,
    move: G['move'],
    random?: Random,
  ): { event: G['event'] } | { illegal: string }
  apply(state: G['state'], event: G['event'], mover: SeatIndex | null): G['state']
  viewFor(state: G['state'], viewer: Viewer): G['view']
  eventFor(event: G['event'], viewer: Viewer, mover: SeatIndex | null): G['seatEvent']
  /** Each seat's score in the match. */
  scores(position: G['state'] | G['view']): number[]
  /** What anyone may know of a move, in a word, for the record of an absence. */
  nameMove(move: G['move']): string
}

/** Chooses a legal move for the seat whose view it is given. */
export type Bot<G extends GameTypes> = (view: G['view'], level: BotLevel) => G['move'] | Promise<G['move']>

/** A count summed over a player's matches, or divided by another: as an `average`, or as a `share` in per cent. */
export type Figure = { name: string; count: string } & ({ as: 'total' } | { as: 'average' | 'share'; per: string })

/** What a profile shows of one game. */
export interface GameStatistics<G extends GameTypes> {
  /** What a seat did in the hand that has just ended. The club itself counts `hands`, `matches` and `won`. */
  countHand(state: G['state'], seat: SeatIndex): Record<string, number | boolean>
  figures: Figure[]
}

/** What a game's `rules` entry gives the club. */
export interface NamedGame<G extends GameTypes = GameTypes> extends Game<G> {
  id: string
  version: number
  /** What people call it, by language. */
  title: { en: string } & Record<string, string>
  /** The options that make a match of one hand. With them, the game has a daily deal. */
  oneHand?: Partial<G['options']>
  statistics?: GameStatistics<G>
}

/** What a game's `bots` entry gives. A level that searches stops when `hasTime` says no. */
export interface Strategy<G extends GameTypes = GameTypes> {
  choose(view: G['view'], level: BotLevel, random: Random, hasTime?: () => boolean): G['move']
}

/** All that `serve` and `checkGame` need. `defineGame` gives one. */
export interface PlayableGame<G extends GameTypes = GameTypes> extends NamedGame<G>, Strategy<G> {}
