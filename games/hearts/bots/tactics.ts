import {
  type CardCode,
  type CardSet,
  CLUBS,
  code,
  DIAMONDS,
  HEARTS,
  QUEEN,
  type Ranks,
  SPADES,
  SUIT_INDEXES,
  type SuitIndex,
  TWO,
} from './card-set.ts'
import { type Playout, pointsAreBarred } from './playout.ts'

/** One way to play a hand. It sees a seat's own cards and what is public, in a search too. */
export interface Tactics {
  /** Picks one of `ranks`, the seat's cards in the suit that was led. */
  follow: (playout: Playout, hand: CardSet, ranks: Ranks) => Ranks
  lead: Preference
  discard: Preference
}

/** Picks a card from each suit, and then the suit whose card has the highest merit. */
export interface Preference {
  pick: (playout: Playout, suit: SuitIndex, ranks: Ranks) => Ranks
  merit: (playout: Playout, hand: CardSet, suit: SuitIndex, rank: Ranks) => number
}

/** A legal card for the seat whose turn it is. */
export function chooseCard(playout: Playout, hand: CardSet, tactics: Tactics): CardCode {
  const { trickSize, tricksPlayed, led } = playout
  if (trickSize === 0) {
    if (tricksPlayed === 0) return code(CLUBS, TWO)
    return preferred(playout, hand, playout.heartsBroken ? hand : without(hand, 0), tactics.lead)
  }
  if (hand[led]) return code(led, tactics.follow(playout, hand, hand[led]))
  return preferred(playout, hand, pointsAreBarred(playout) ? without(hand, QUEEN) : hand, tactics.discard)
}

/** The hand without its hearts and the given spades, unless it holds nothing else. */
function without(hand: CardSet, spades: Ranks): CardSet {
  const rest: CardSet = [hand[CLUBS], hand[DIAMONDS], hand[SPADES] & ~spades, 0]
  return rest[CLUBS] | rest[DIAMONDS] | rest[SPADES] ? rest : hand
}

export function preferred(playout: Playout, hand: CardSet, allowed: CardSet, preference: Preference): CardCode {
  let best = 0
  let bestMerit = Number.MIN_SAFE_INTEGER
  for (const suit of SUIT_INDEXES) {
    if (!allowed[suit]) continue
    const rank = preference.pick(playout, suit, allowed[suit])
    const merit = preference.merit(playout, hand, suit, rank)
    if (merit <= bestMerit) continue
    best = code(suit, rank)
    bestMerit = merit
  }
  return best
}

/** The cards of a suit that the other seats hold. */
export const outstanding = (playout: Playout, hand: CardSet, suit: SuitIndex): Ranks =>
  playout.unplayed[suit] & ~hand[suit]

export const queenIn = (suit: SuitIndex): Ranks => (suit === SPADES ? QUEEN : 0)
export const isQueen = (suit: SuitIndex, rank: Ranks) => rank === queenIn(suit)
export const isPoint = (suit: SuitIndex, rank: Ranks) => suit === HEARTS || isQueen(suit, rank)
