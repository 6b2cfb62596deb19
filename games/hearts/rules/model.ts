import type { Card } from '@seatkeeper/cards'
import type { SeatIndex, Viewer } from '@seatkeeper/table'
import type { HeartsMove, HeartsOptions } from './schemas.ts'
import type { PassDirection } from './seats.ts'

export interface Play {
  seat: SeatIndex
  card: Card
}

export interface Trick {
  /** In the order played. */
  plays: Play[]
  winner: SeatIndex
  points: number
}

/** Why the rest of a hand is certain: no card that scores is left, or the leader wins every trick. */
export type Certainty = 'no_points' | 'all_tricks'

export interface Claim {
  seat: SeatIndex
  certainty: Certainty
  /** How many cards were played out at once. */
  cards: number
}

/** One line of the score sheet. */
export interface HandScore {
  points: number[]
  /** The seat that shot the moon. */
  moon: SeatIndex | null
  claim?: Claim
}

/** What everyone may see. All that describes a hand stays until the next deal. */
export interface PublicState {
  options: HeartsOptions
  phase: 'between' | 'passing' | 'playing' | 'over'
  /** From 1, and 0 before the first deal. */
  handNumber: number
  passDirection: PassDirection
  hasPassed: boolean[]
  /** Null unless the phase is `playing`. */
  turn: SeatIndex | null
  /** The trick in progress. Its fourth card moves it to `tricks`. */
  trick: Play[]
  tricks: Trick[]
  heartsBroken: boolean
  /** Taken in this hand's tricks, before any moon. */
  points: number[]
  sheet: HandScore[]
  /** The sums of `sheet`, so without a hand in progress. */
  totals: number[]
}

/** What only one seat may see. Each list is sorted. */
export interface Holding {
  hand: Card[]
  passed: Card[]
  received: Card[]
}

export interface HeartsState {
  public: PublicState
  holdings: Holding[]
}

/** With no seat, the holding is empty. */
export interface HeartsView extends PublicState, Holding {
  seat: Viewer
}

/** `rest` is every card that was still held, in the order played. */
export interface ClaimEvent {
  claim: Certainty
  rest: Card[]
}

/** `leader` holds the two of clubs. It is told only once the cards have stopped moving. */
export type HeartsEvent =
  | { hands: Card[][]; leader: SeatIndex | null }
  | { passed: Card[]; exchange?: { received: Card[][]; leader: SeatIndex } }
  | ClaimEvent
  | Card

/** Another seat's `passed` is empty. */
export type HeartsSeatEvent =
  | { hand: Card[]; leader: SeatIndex | null }
  | { passed: Card[]; exchange?: { received: Card[]; leader: SeatIndex } }
  | ClaimEvent
  | Card

export interface Hearts {
  options: HeartsOptions
  state: HeartsState
  view: HeartsView
  move: HeartsMove
  event: HeartsEvent
  seatEvent: HeartsSeatEvent
}
