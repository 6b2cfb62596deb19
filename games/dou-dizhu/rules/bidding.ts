import type { SeatIndex } from '@seatkeeper/table'
import { type Bid, SEATS } from './model.ts'
import { TOP_BID } from './schemas.ts'

/** 0 before anyone has bid. */
export const highestBid = (bids: readonly Bid[]) => Math.max(0, ...bids.map(({ bid }) => bid))

/** Null until there is a bid of 3, or two passes after a bid. */
export function landlordAfter(bids: readonly Bid[]): SeatIndex | null {
  const at = bids.findLastIndex(({ bid }) => bid > 0)
  const highest = bids[at]
  return highest && (highest.bid === TOP_BID || bids.length - at === SEATS.length) ? highest.seat : null
}

export const haveAllPassed = (bids: readonly Bid[]) => bids.length === SEATS.length && highestBid(bids) === 0
