import { above, avoiding, count, HEARTS, highest, lowest, QUEEN, SPADES } from './card-set.ts'
import { ducking } from './ducking.ts'
import { playsLast, trickHasPoints } from './playout.ts'
import { isPoint, outstanding, type Tactics } from './tactics.ts'

/** A merit that outweighs any count of cards. */
const DECISIVE = 100

/** Tries to take every point card. */
export const shooting: Tactics = {
  follow(playout, _hand, ranks) {
    const winners = above(ranks, playout.best)
    if (winners && playout.tricksPlayed > 0) return playsLast(playout) ? lowest(winners) : highest(winners)
    return lowest(avoiding(ranks, playout.led === SPADES ? QUEEN : 0))
  },
  lead: {
    pick: (_playout, _suit, ranks) => highest(ranks),
    merit(playout, hand, suit, rank) {
      const others = outstanding(playout, hand, suit)
      if (!above(others, rank)) return DECISIVE + count(others)
      return isPoint(suit, rank) ? -DECISIVE : count(others)
    },
  },
  discard: {
    pick: (_playout, suit, ranks) => lowest(avoiding(ranks, suit === SPADES ? QUEEN : 0)),
    merit: (playout, hand, suit, rank) =>
      isPoint(suit, rank) ? -DECISIVE : count(above(outstanding(playout, hand, suit), rank)),
  },
}

/** Ducks, but takes hearts away from a seat that is shooting the moon, and keeps its high hearts for that. */
export const stopping: Tactics = {
  follow(playout, hand, ranks) {
    const isWorthTaking = playout.winner === playout.collector && trickHasPoints(playout) && !playout.trickHasQueen
    return (isWorthTaking && highest(above(ranks, playout.best))) || ducking.follow(playout, hand, ranks)
  },
  lead: ducking.lead,
  discard: {
    pick: (playout, suit, ranks) => (suit === HEARTS ? lowest(ranks) : ducking.discard.pick(playout, suit, ranks)),
    merit: ducking.discard.merit,
  },
}
