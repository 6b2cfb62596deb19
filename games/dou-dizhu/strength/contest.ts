import type { Random } from '@seatkeeper/table'
import { type DouDizhuMove, type DouDizhuState, type DouDizhuView, douDizhu, TOP_BID } from '../rules/index.ts'

export type Player = (view: DouDizhuView) => DouDizhuMove

/** Plays one deal from both sides, with no bidding, and says whether `player` won each. */
export function playDeal(player: Player, rival: Player, deals: Random): { asLandlord: boolean; asPeasants: boolean } {
  const start = douDizhu.start({ hands: 1 })
  const dealt = douDizhu.apply(start, { ...douDizhu.deal(start, deals), firstBidder: 0 }, null)
  const opening = afterMove(dealt, 0, { bid: TOP_BID })
  const landlordWins = (landlord: Player, peasant: Player) =>
    playHand(opening, (view) => (view.seat === 0 ? landlord : peasant)(view)).public.cardsLeft[0] === 0
  return { asLandlord: landlordWins(player, rival), asPeasants: !landlordWins(rival, player) }
}

/** Until the hand ends, or all three pass. */
export function playHand(dealt: DouDizhuState, player: Player): DouDizhuState {
  let state = dealt
  for (let seat = state.public.turn; seat !== null; seat = state.public.turn) {
    state = afterMove(state, seat, player(douDizhu.viewFor(state, seat)))
  }
  return state
}

function afterMove(state: DouDizhuState, seat: number, move: DouDizhuMove): DouDizhuState {
  const decision = douDizhu.decide(state, seat, move)
  if ('illegal' in decision) throw new Error(`A bot chose ${JSON.stringify(move)}: ${decision.illegal}`)
  return douDizhu.apply(state, decision.event, seat)
}
