import type { CardOrJoker } from '@seatkeeper/cards'
import { ACE, BLACK_JOKER, PACK, RED_JOKER, type Strength, strengthOf } from '../rules/index.ts'

/** A set of ranks: one bit for each strength. */
export type Ranks = number

/** Cards without their suits, in a form that a search can afford: the ranks held at least once, twice, and so on. */
export interface Hand {
  singles: Ranks
  pairs: Ranks
  trios: Ranks
  fours: Ranks
}

export const BOTH_JOKERS: Ranks = (1 << BLACK_JOKER) | (1 << RED_JOKER)
const UP_TO_ACE: Ranks = (2 << ACE) - 1

export const lowestOf = (ranks: Ranks): Strength => 31 - Math.clz32(ranks & -ranks)
export const withoutLowest = (ranks: Ranks): Ranks => ranks & (ranks - 1)
export const runFrom = (rank: Strength, run: number): Ranks => ((1 << run) - 1) << rank
export const above = (ranks: Ranks, rank: Strength): Ranks => ranks & (-2 << rank)
export const hasRocket = ({ singles }: Hand) => (singles & BOTH_JOKERS) === BOTH_JOKERS

const COUNTS = new Uint8Array(2 << RED_JOKER)
for (let ranks = 1; ranks < COUNTS.length; ranks++) COUNTS[ranks] = countOf(withoutLowest(ranks)) + 1

export function countOf(ranks: Ranks): number {
  return COUNTS[ranks] ?? 0
}

export function heldAtLeast(hand: Hand, width: number): Ranks {
  if (width === 1) return hand.singles
  if (width === 2) return hand.pairs
  return width === 3 ? hand.trios : hand.fours
}

export const heldExactly = (hand: Hand, width: number) => heldAtLeast(hand, width) & ~heldAtLeast(hand, width + 1)

/** The fewest ranks in a straight, a run of pairs or an airplane. */
export const shortestRun = (width: number) => (width === 1 ? 5 : width === 2 ? 3 : 2)

/** The ranks from which the hand has `run` in a row, with `width` cards of each. */
export function startsOfRuns(hand: Hand, width: number, run: number): Ranks {
  let starts = heldAtLeast(hand, width) & (run > 1 ? UP_TO_ACE : ~0)
  for (let length = 1; length < run; length++) starts &= starts >> 1
  return starts
}

export function copiesOf(ranks: Ranks, width: number): Hand {
  return { singles: ranks, pairs: width > 1 ? ranks : 0, trios: width > 2 ? ranks : 0, fours: width > 3 ? ranks : 0 }
}

export const NO_CARDS = copiesOf(0, 1)

export function plus(a: Hand, b: Hand): Hand {
  return {
    singles: a.singles | b.singles,
    pairs: a.pairs | b.pairs | (a.singles & b.singles),
    trios: a.trios | b.trios | (a.pairs & b.singles) | (a.singles & b.pairs),
    fours: a.fours | b.fours | (a.trios & b.singles) | (a.pairs & b.pairs) | (a.singles & b.trios),
  }
}

export function minus(a: Hand, b: Hand): Hand {
  return {
    singles: (a.singles & ~b.singles) | (a.pairs & ~b.pairs) | (a.trios & ~b.trios) | (a.fours & ~b.fours),
    pairs: (a.pairs & ~b.singles) | (a.trios & ~b.pairs) | (a.fours & ~b.trios),
    trios: (a.trios & ~b.singles) | (a.fours & ~b.pairs),
    fours: a.fours & ~b.singles,
  }
}

export const handOfStrengths = (strengths: readonly Strength[]) =>
  strengths.reduce((hand, strength) => plus(hand, copiesOf(1 << strength, 1)), NO_CARDS)

export const handOf = (cards: readonly CardOrJoker[]) => handOfStrengths(cards.map(strengthOf))

export const WHOLE_PACK = handOf(PACK)

/** One for each card. */
export function strengthsIn({ singles, pairs, trios, fours }: Hand): Strength[] {
  const strengths = []
  for (const ranks of [singles, pairs, trios, fours]) {
    for (let left = ranks; left; left = withoutLowest(left)) strengths.push(lowestOf(left))
  }
  return strengths
}
