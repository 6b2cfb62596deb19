import type { SeatIndex } from '@seatkeeper/table'
import { highestBid } from './bidding.ts'
import { combinationOf, isExplosive } from './combinations.ts'
import { type HandScore, type Play, type PublicState, SEATS } from './model.ts'

export function bombsIn(plays: readonly Play[]): number {
  return plays.filter(({ cards }) => {
    const combination = cards.length === 2 || cards.length === 4 ? combinationOf(cards) : undefined
    return combination && isExplosive(combination)
  }).length
}

/** Before any spring, which only the end of the hand shows. */
export const stakeOf = ({ bids, plays }: Pick<PublicState, 'bids' | 'plays'>) => highestBid(bids) * 2 ** bombsIn(plays)

export function scoreHand(
  hand: Pick<PublicState, 'bids' | 'plays'>,
  landlord: SeatIndex,
  winner: SeatIndex,
): HandScore {
  const played = hand.plays.filter(({ cards }) => cards.length > 0)
  const byLandlord = played.filter(({ seat }) => seat === landlord).length
  const isSpring = byLandlord === (winner === landlord ? played.length : 1)
  const stake = stakeOf(hand) * (isSpring ? 2 : 1)
  const toLandlord = winner === landlord ? stake : -stake
  const points = SEATS.map((seat) => (seat === landlord ? 2 * toLandlord : -toLandlord))
  return { landlord, winner, bid: highestBid(hand.bids), bombs: bombsIn(hand.plays), isSpring, stake, points }
}
