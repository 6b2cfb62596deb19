import { type Card, DECK, RANKS, suitOf, SUITS } from '@seatkeeper/cards'
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, strengthOf } from '../rules/cards.ts'

// A search plays thousands of hands for one move, so here cards are bits.

/** A position in `SUITS`. */
export type SuitIndex = 0 | 1 | 2 | 3
/** Cards of one suit. Bit 0 is the two, so the higher of two single cards is the greater number. */
export type Ranks = number
export type CardSet = [Ranks, Ranks, Ranks, Ranks]
/** One card: its rank's bit, and then two bits for its suit. */
export type CardCode = number

export const SUIT_INDEXES: readonly SuitIndex[] = [0, 1, 2, 3]
export const CLUBS = 0
export const DIAMONDS = 1
export const SPADES = 2
export const HEARTS = 3

export const TWO: Ranks = 1
export const JACK: Ranks = 1 << strengthOf(JACK_OF_DIAMONDS)
export const QUEEN: Ranks = 1 << strengthOf(QUEEN_OF_SPADES)

export const code = (suit: SuitIndex, rank: Ranks): CardCode => (rank << 2) | suit
export const suitIn = (card: CardCode) => (card & 3) as SuitIndex
export const rankIn = (card: CardCode): Ranks => card >> 2

export const lowest = (ranks: Ranks): Ranks => ranks & -ranks
export const highest = (ranks: Ranks): Ranks => ranks && 1 << (31 - Math.clz32(ranks))
export const below = (ranks: Ranks, rank: Ranks): Ranks => ranks & (rank - 1)
export const above = (ranks: Ranks, rank: Ranks): Ranks => ranks & -(rank << 1)

/** Leaves out the unwanted ranks, unless there are no others. */
export const avoiding = (ranks: Ranks, unwanted: Ranks): Ranks => ranks & ~unwanted || ranks

const COUNTS = Uint8Array.from(
  { length: 1 << RANKS.length },
  (_, ranks) => ranks.toString(2).replaceAll('0', '').length,
)
export const count = (ranks: Ranks): number => COUNTS[ranks] ?? 0

export function encode(card: Card): CardCode {
  return code(SUITS.indexOf(suitOf(card)) as SuitIndex, 1 << strengthOf(card))
}

export function decode(card: CardCode): Card {
  const found = DECK.find((candidate) => encode(candidate) === card)
  if (!found) throw new RangeError(`${card} is no card's code`)
  return found
}

export function add(set: CardSet, card: CardCode): void {
  set[suitIn(card)] |= rankIn(card)
}

export function remove(set: CardSet, card: CardCode): void {
  set[suitIn(card)] &= ~rankIn(card)
}

export function setOf(cards: readonly Card[]): CardSet {
  const set: CardSet = [0, 0, 0, 0]
  for (const card of cards) add(set, encode(card))
  return set
}

export const copyOf = (set: CardSet): CardSet => [set[0], set[1], set[2], set[3]]
