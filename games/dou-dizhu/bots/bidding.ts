import { BIDS, type DouDizhuMove, type DouDizhuView, highestBid, DEALT_EACH } from '../rules/index.ts'
import { burdenOf } from './burden.ts'
import { handOf, minus, WHOLE_PACK } from './hand.ts'
import { PRICES } from './weights.ts'

/** The greatest burden that is worth each bid. As landlord, such a hand wins about 43, 55 and 65 times in 100. */
const WORTH = { 1: 9, 2: 6.5, 3: 4.5 }
/** After so many deals that nobody bid for, any hand is worth 1, so that a match of bots always ends. */
const MOST_REDEALS = 2

export function chooseBid({ hand, bids, redeals }: Pick<DouDizhuView, 'hand' | 'bids' | 'redeals'>): DouDizhuMove {
  const own = handOf(hand)
  const burden = burdenOf(own, PRICES, { unseen: minus(WHOLE_PACK, own), longestHand: DEALT_EACH })
  const bid = BIDS.findLast((bid) => burden <= WORTH[bid] || (bid === 1 && redeals >= MOST_REDEALS))
  return bid && bid > highestBid(bids) ? { bid } : 'pass'
}
