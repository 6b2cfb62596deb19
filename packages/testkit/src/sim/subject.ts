import type { Bot, Game, GameTypes, Random, SeatIndex } from '@seatkeeper/table'

/** A secret that has just become known to one seat, or to everyone. */
export interface Reveal {
  secret: string
  to: SeatIndex | 'all'
}

/** Follows one match from the journal's events, with none of the game's own code. */
export interface Referee<G extends GameTypes> {
  /** `mover` is null for a deal, which makes every secret new again. */
  follow(event: G['event'], mover: SeatIndex | null): Reveal[]
  owing(): readonly SeatIndex[]
  /** What the seat should see now, in the words of `Subject.describe`. */
  describe(seat: SeatIndex): string
}

/** What the simulation needs to know of a game. */
export interface Subject<G extends GameTypes> {
  game: Game<G>
  /** A legal move. */
  choose(view: G['view'], level: Parameters<Bot<G>>[1], random: Random): G['move']
  options: Record<'short' | 'medium' | 'full', G['options']>
  referee(): Referee<G>
  describe(view: G['view']): string
  /** Every secret that a piece of JSON names. */
  secretsIn(json: string): string[]
  isEventOf(event: G['event'], move: G['move']): boolean
}
