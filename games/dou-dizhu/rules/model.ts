import type { CardOrJoker } from '@seatkeeper/cards'
import type { SeatIndex, Viewer } from '@seatkeeper/table'
import type { DouDizhuMove, DouDizhuOptions } from './schemas.ts'

export const SEATS: readonly SeatIndex[] = [0, 1, 2]
export const DEALT_EACH = 17

export const seatAfter = (seat: SeatIndex): SeatIndex => (seat + 1) % SEATS.length

/** A pass is a bid of 0. */
export interface Bid {
  seat: SeatIndex
  bid: number
}

/** A pass has no cards. */
export interface Play {
  seat: SeatIndex
  cards: CardOrJoker[]
}

/** One line of the score sheet. */
export interface HandScore {
  landlord: SeatIndex
  /** The seat that went out. */
  winner: SeatIndex
  bid: number
  /** The rocket counts as one. */
  bombs: number
  isSpring: boolean
  stake: number
  points: number[]
  /** How many plays the winner made at once, if they claimed. */
  claimed?: number
}

/** What everyone may see. All that describes a hand stays until the next deal. */
export interface PublicState {
  options: DouDizhuOptions
  /** `redeal` never lasts beyond the step in which the third seat passes. */
  phase: 'between' | 'bidding' | 'redeal' | 'playing' | 'over'
  /** From 1, and 0 before the first deal. */
  handNumber: number
  /** How often this hand has been dealt again. */
  redeals: number
  firstBidder: SeatIndex
  turn: SeatIndex | null
  bids: Bid[]
  landlord: SeatIndex | null
  /** The three cards, once the landlord has taken them. */
  kitty: CardOrJoker[]
  plays: Play[]
  cardsLeft: number[]
  sheet: HandScore[]
  /** The sums of `sheet`. */
  totals: number[]
}

export interface DouDizhuState {
  public: PublicState
  /** Each from high to low. */
  hands: CardOrJoker[][]
  /** The three cards, while they lie face down. */
  faceDown: CardOrJoker[]
}

/** With no seat, the hand is empty. */
export interface DouDizhuView extends PublicState {
  seat: Viewer
  hand: CardOrJoker[]
}

/** The bid or pass that settles the landlord turns up the `kitty`. A pass in play has no cards. */
export type MoveEvent = { bid: number; kitty?: CardOrJoker[] } | { play: CardOrJoker[] }

/** The plays of a claim, in order. The others pass each. */
export interface ClaimEvent {
  claim: CardOrJoker[][]
}

export type DouDizhuEvent =
  MoveEvent | ClaimEvent | { hands: CardOrJoker[][]; faceDown: CardOrJoker[]; firstBidder: SeatIndex }
export type DouDizhuSeatEvent = MoveEvent | ClaimEvent | { hand: CardOrJoker[]; firstBidder: SeatIndex }

export interface DouDizhu {
  options: DouDizhuOptions
  state: DouDizhuState
  view: DouDizhuView
  move: DouDizhuMove
  event: DouDizhuEvent
  seatEvent: DouDizhuSeatEvent
}
