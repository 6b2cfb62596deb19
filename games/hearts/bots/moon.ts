import { above, avoiding, count, HEARTS, highest, lowest } from './card-set.ts'
import { ducking, queenMayFall } from './ducking.ts'
import { type Playout, playsLast, pointsAreBarred, trickHasPoints } from './playout.ts'
import { isPoint, isQueen, outstanding, queenIn, type Tactics } from './tactics.ts'

/** A merit that outweighs any count of cards. */
const DECISIVE = 100
/** A seat that alone has taken this many point cards is assumed to be shooting the moon. */
const MOON_ALARM = 4

/** Tries to take every point card. */
export const shooting: Tactics = {
  follow(playout, _hand, ranks) {
    const winners = above(ranks, playout.best)
    if (winners && !pointsAreBarred(playout)) return playsLast(playout) ? lowest(winners) : highest(winners)
    return lowest(avoiding(ranks, queenIn(playout.led)))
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
    pick: (_playout, suit, ranks) => lowest(avoiding(ranks, queenIn(suit))),
    merit: (playout, hand, suit, rank) =>
      isPoint(suit, rank) ? -DECISIVE : count(above(outstanding(playout, hand, suit), rank)),
  },
}

/** Keeps its high cards, to take a heart away from the seat that is shooting the moon. It still shuns the queen. */
const stopping: Tactics = {
  follow(playout, hand, ranks) {
    if (playout.trickHasQueen || ranks & queenIn(playout.led)) return ducking.follow(playout, hand, ranks)
    const winners = queenMayFall(playout, hand) ? 0 : above(ranks, playout.best)
    if (!winners || !trickHasPoints(playout)) return lowest(ranks)
    return playsLast(playout) ? lowest(winners) : highest(winners)
  },
  lead: ducking.lead,
  discard: {
    pick: (_playout, suit, ranks) => ranks & queenIn(suit) || lowest(ranks),
    merit(playout, hand, suit, rank) {
      if (isQueen(suit, rank)) return 2 * DECISIVE
      if (suit === HEARTS && playout.winner !== playout.collector) return DECISIVE
      return count(above(outstanding(playout, hand, suit), rank))
    },
  },
}

export const moonLooms = (playout: Playout) => playout.collector >= 0 && playout.pointCardsTaken >= MOON_ALARM

/** How a seat with no designs on the moon plays its turn. */
export function cautiousTactics(playout: Playout): Tactics {
  return moonLooms(playout) && playout.collector !== playout.turn ? stopping : ducking
}
