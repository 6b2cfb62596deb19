import { type Card, suitOf } from '@seatkeeper/cards'
import { isPointCard, TWO_OF_CLUBS } from './cards.ts'
import { certaintyOf } from './claim.ts'
import type { HeartsView, PublicState } from './model.ts'
import type { HeartsMove } from './schemas.ts'
import { PASS_SIZE } from './seats.ts'

export const ILLEGAL_REASONS = [
  'not_your_turn',
  'not_passing',
  'not_playing',
  'not_in_hand',
  'pass_three_cards',
  'lead_two_of_clubs',
  'follow_suit',
  'no_points_on_first_trick',
  'hearts_not_broken',
  'not_certain',
] as const
export type IllegalReason = (typeof ILLEGAL_REASONS)[number]

/** Null if the seat may play the card now. */
export function whyNotPlayable(view: HeartsView, card: Card): IllegalReason | null {
  return whyIllegal(view, view.seat, view.hand, { play: card })
}

/** Empty unless it is the seat's turn to play. */
export function legalCards(view: HeartsView): Card[] {
  return view.hand.filter((card) => whyNotPlayable(view, card) === null)
}

export function whyIllegal(
  state: PublicState,
  seat: HeartsView['seat'],
  hand: readonly Card[],
  move: HeartsMove,
): IllegalReason | null {
  if ('pass' in move) {
    if (state.phase !== 'passing') return 'not_passing'
    if (seat === null || state.hasPassed[seat]) return 'not_your_turn'
    if (move.pass.length !== PASS_SIZE || new Set(move.pass).size !== PASS_SIZE) return 'pass_three_cards'
    return move.pass.every((card) => hand.includes(card)) ? null : 'not_in_hand'
  }
  if (state.phase !== 'playing') return 'not_playing'
  if (state.turn !== seat) return 'not_your_turn'
  if ('claim' in move) return certaintyOf(state, hand) ? null : 'not_certain'
  if (!hand.includes(move.play)) return 'not_in_hand'
  const [lead] = state.trick
  return lead ? whyNotFollow(state, hand, move.play, lead.card) : whyNotLead(state, hand, move.play)
}

function whyNotLead(state: PublicState, hand: readonly Card[], card: Card): IllegalReason | null {
  if (state.tricks.length === 0) return card === TWO_OF_CLUBS ? null : 'lead_two_of_clubs'
  if (suitOf(card) !== 'H' || state.heartsBroken) return null
  return hand.every((held) => suitOf(held) === 'H') ? null : 'hearts_not_broken'
}

function whyNotFollow(state: PublicState, hand: readonly Card[], card: Card, lead: Card): IllegalReason | null {
  if (suitOf(card) === suitOf(lead)) return null
  if (hand.some((held) => suitOf(held) === suitOf(lead))) return 'follow_suit'
  if (state.tricks.length > 0 || state.options.pointsOnFirstTrick || !isPointCard(card)) return null
  return hand.every(isPointCard) ? null : 'no_points_on_first_trick'
}
