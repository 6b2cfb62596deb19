import type { GameTypes, Random, SeatIndex } from './game.ts'

/** The advanced bot's move, and a fact about it that the game's `ui` puts into words. Plain JSON. */
export interface Advice<G extends GameTypes = GameTypes, Reason = unknown> {
  move: G['move']
  reason: Reason
}

/** What a game's bots give for hints and reviews. It is shown one seat's view, and never the state. */
export interface Coach<G extends GameTypes = GameTypes, Reason = unknown> {
  advise(view: G['view'], random: Random): Advice<G, Reason>
  /** The move that the seat made from this view. Undefined if it had no other, or if the move is not one to judge. */
  choiceIn(view: G['view'], event: G['seatEvent']): G['move'] | undefined
  /**
   * Each call plays both moves out on the same few sampled deals, and gives the mean of the points that `made` loses
   * against `advised`. The calls are independent of each other, so that their spread gives a standard error.
   */
  sampleLoss(view: G['view'], made: G['move'], advised: G['move'], random: Random): () => number
  /** A loss of fewer points than this is not worth a player's attention. */
  negligibleLoss: number
}

/** A first hand, arranged so that each main rule comes up whatever the learner does. The learner has seat 0. */
export interface GuidedHand<G extends GameTypes = GameTypes> {
  options: G['options']
  deal: G['event']
  /** The move of another seat that owes one. */
  opponent(state: G['state'], seat: SeatIndex): G['move']
  /** By name, in the order of telling. Each is told once, when it first holds of the learner's view. */
  lessons: Record<string, { isDue(view: G['view']): boolean }>
}
