import {
  above,
  avoiding,
  below,
  type CardCode,
  type CardSet,
  copyOf,
  count,
  DIAMONDS,
  HEARTS,
  highest,
  JACK,
  lowest,
  QUEEN,
  type Ranks,
  remove,
  SPADES,
  type SuitIndex,
} from './card-set.ts'
import { type Playout, playsLast, pointsAreBarred, trickHasPoints } from './playout.ts'
import { isQueen, outstanding, preferred, queenIn, type Tactics } from './tactics.ts'

/** Merits that outweigh any count of cards. */
const DECISIVE = 1000
const STRONG = 100

/** With this many of a suit in other hands, everyone is likely to follow. */
const PLENTY = 8

/** Takes as few points as it can. */
export const ducking: Tactics = {
  follow,
  lead: { pick: pickLead, merit: leadMerit },
  discard: {
    pick: (playout, suit, ranks) => ranks & queenIn(suit) || highest(avoiding(ranks, jackIn(playout, suit))),
    merit: discardMerit,
  },
}

/** The cards that a seat would most like to be rid of, the worst first. */
export function worstCards(playout: Playout, hand: CardSet, howMany: number): CardCode[] {
  const kept = copyOf(hand)
  return Array.from({ length: howMany }, () => {
    const card = preferred(playout, kept, kept, ducking.discard)
    remove(kept, card)
    return card
  })
}

function follow(playout: Playout, hand: CardSet, ranks: Ranks): Ranks {
  const { led, best } = playout
  const losers = below(ranks, best)
  if (losers & queenIn(led)) return QUEEN
  if (playout.trickHasQueen) return highest(avoiding(losers, jackIn(playout, led))) || forcedWinner(playout, ranks)

  const isRisky = queenMayFall(playout, hand)
  const jackCatcher = isRisky ? 0 : catchJack(playout, hand, ranks)
  if (jackCatcher) return jackCatcher

  let choices = avoiding(ranks, queenIn(led) | jackIn(playout, led))
  if (led === SPADES && isRisky) choices = avoiding(choices, above(choices, Math.max(QUEEN, best)))
  const isFree = pointsAreBarred(playout) || (playsLast(playout) && !trickHasPoints(playout))
  if (isFree) return highest(choices)
  // The jack is given up only to stay clear of the queen.
  const ducks = below(isRisky ? losers : choices, best)
  if (ducks) return highest(avoiding(ducks, jackIn(playout, led)))
  const isQuiet = led !== HEARTS && !trickHasPoints(playout) && count(outstanding(playout, hand, led)) >= PLENTY
  return isQuiet ? highest(choices) : forcedWinner(playout, choices)
}

/** A low card may yet be overtaken. When none can be, a high one is better spent. */
function forcedWinner(playout: Playout, ranks: Ranks): Ranks {
  return playsLast(playout) ? highest(ranks) : lowest(ranks)
}

/** A card that takes the jack of diamonds in this trick, or 0. */
function catchJack(playout: Playout, hand: CardSet, ranks: Ranks): Ranks {
  const winners = above(ranks, playout.best)
  if (playout.trickHasJack) return highest(winners & ~queenIn(playout.led))
  const holds = playsLast(playout) || !above(outstanding(playout, hand, DIAMONDS), JACK)
  return holds ? winners & jackIn(playout, playout.led) : 0
}

function pickLead(playout: Playout, suit: SuitIndex, ranks: Ranks): Ranks {
  const jack = ranks & jackIn(playout, suit)
  if (jack && !above(playout.unplayed[suit] & ~ranks, jack) && !(playout.unplayed[SPADES] & QUEEN)) return jack
  return lowest(avoiding(ranks, queenIn(suit) | jack))
}

/** Leads a card that is likely to lose, from a short suit, and draws the queen out when that is safe. */
function leadMerit(playout: Playout, hand: CardSet, suit: SuitIndex, rank: Ranks): number {
  const others = outstanding(playout, hand, suit)
  const higher = count(above(others, rank))
  if (isQueen(suit, rank)) return higher > 0 && !below(others, rank) ? DECISIVE : -2 * DECISIVE
  if (rank === jackIn(playout, suit)) return higher === 0 ? DECISIVE : -STRONG
  if (suit === SPADES && rank > QUEEN && queenIsOut(playout, hand)) return -DECISIVE
  if (higher === 0) return count(others) - STRONG

  const merit = Math.min(higher, 4) * 2 - count(below(others, rank)) * 3 - count(hand[suit])
  if (suit !== SPADES || !(playout.unplayed[SPADES] & QUEEN)) return merit
  return hand[SPADES] >= QUEEN ? merit - 10 : merit + 6
}

/** Sheds the queen, then the spades that would catch her, then high cards from short suits with no low guard. */
function discardMerit(playout: Playout, hand: CardSet, suit: SuitIndex, rank: Ranks): number {
  if (isQueen(suit, rank)) return DECISIVE
  if (rank === jackIn(playout, suit)) return -DECISIVE
  if (suit === SPADES && playout.unplayed[SPADES] & QUEEN) return rank > QUEEN ? STRONG : -STRONG
  const others = outstanding(playout, hand, suit)
  const exposure = count(below(others, rank)) + count(below(others, lowest(hand[suit])))
  return exposure * 2 - count(hand[suit]) + (suit === HEARTS ? 3 : 0)
}

const queenIsOut = (playout: Playout, hand: CardSet) => (outstanding(playout, hand, SPADES) & QUEEN) !== 0

export const queenMayFall = (playout: Playout, hand: CardSet) =>
  !playsLast(playout) && !pointsAreBarred(playout) && queenIsOut(playout, hand)

/** The jack's rank, in the suit and under the house rule that make it worth keeping. */
const jackIn = (playout: Playout, suit: SuitIndex): Ranks =>
  suit === DIAMONDS && playout.options.jackOfDiamonds ? JACK : 0
