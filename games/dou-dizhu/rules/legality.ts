import type { CardOrJoker } from '@seatkeeper/cards'
import { highestBid } from './bidding.ts'
import { countsOf, takeFrom } from './cards.ts'
import { certainLine } from './claim.ts'
import { beats, type Combination, combinationOf, playsFrom } from './combinations.ts'
import { type DouDizhuView, type Play, type PublicState, SEATS } from './model.ts'
import { BIDS, type DouDizhuMove } from './schemas.ts'

export const ILLEGAL_REASONS = [
  'not_your_turn',
  'not_bidding',
  'not_playing',
  'bid_higher',
  'must_lead',
  'not_in_hand',
  'no_combination',
  'wrong_kind',
  'too_low',
  'not_certain',
] as const
export type IllegalReason = (typeof ILLEGAL_REASONS)[number]

/** The play that the seat in turn must beat. Undefined if it leads. */
export function playToBeat({ plays }: Pick<PublicState, 'plays'>): Play | undefined {
  return plays.slice(1 - SEATS.length).findLast(({ cards }) => cards.length > 0)
}

export function combinationToBeat(state: Pick<PublicState, 'plays'>): Combination | undefined {
  const play = playToBeat(state)
  return play && combinationOf(play.cards)
}

/** Null if the seat may make the move now. */
export function whyIllegal(view: DouDizhuView, move: DouDizhuMove): IllegalReason | null {
  if (view.turn === null || view.turn !== view.seat) return 'not_your_turn'
  if (move === 'pass') return view.phase === 'playing' && !playToBeat(view) ? 'must_lead' : null
  if ('bid' in move) {
    if (view.phase !== 'bidding') return 'not_bidding'
    return move.bid > highestBid(view.bids) ? null : 'bid_higher'
  }
  if (view.phase !== 'playing') return 'not_playing'
  if ('claim' in move) return !playToBeat(view) && certainLine(view) ? null : 'not_certain'
  const isHeld = view.hand.filter((card) => move.play.includes(card)).length === move.play.length
  return isHeld ? whyNotPlayable(move.play, combinationToBeat(view)) : 'not_in_hand'
}

export function whyNotPlayable(cards: readonly CardOrJoker[], lead: Combination | undefined): IllegalReason | null {
  const play = combinationOf(cards)
  if (!play) return 'no_combination'
  if (!lead || beats(play, lead)) return null
  const isAlike = play.kind === lead.kind && play.run === lead.run
  return isAlike || (play.kind === 'bomb' && lead.kind === 'rocket') ? 'too_low' : 'wrong_kind'
}

/** One move for each set of ranks, since suits do not matter, and no claim. Empty unless it is the seat's turn. */
export function legalMoves(view: DouDizhuView): DouDizhuMove[] {
  if (view.turn === null || view.turn !== view.seat) return []
  if (view.phase === 'bidding') {
    return ['pass', ...BIDS.filter((bid) => bid > highestBid(view.bids)).map((bid) => ({ bid }))]
  }
  const lead = combinationToBeat(view)
  const plays = playsFrom(countsOf(view.hand), lead).map(({ strengths }) => ({ play: takeFrom(view.hand, strengths) }))
  return lead ? ['pass', ...plays] : plays
}
