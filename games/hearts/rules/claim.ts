import { type Card, DECK } from '@seatkeeper/cards'
import { beats } from './cards.ts'
import type { Certainty, Claim, Play, PublicState } from './model.ts'
import { pointsOf } from './scoring.ts'

/** Judged from what the seat in turn can see, so an offer to claim tells it nothing. One last card needs no claim. */
export function certaintyOf({ options, tricks, trick }: PublicState, hand: readonly Card[]): Certainty | undefined {
  if (hand.length < 2) return undefined
  const taken = new Set(tricks.flatMap(({ plays }) => plays.map(({ card }) => card)))
  const untaken = DECK.filter((card) => !taken.has(card))
  if (untaken.every((card) => pointsOf(card, options) === 0)) return 'no_points'
  const canBeBeaten = (own: Card) => untaken.some((other) => !hand.includes(other) && beats(other, own))
  return trick.length === 0 && !hand.some(canBeBeaten) ? 'all_tricks' : undefined
}

/** The claim that ended this hand, if one did, and the cards that it played. */
export function claimIn({ sheet, phase, tricks }: PublicState): (Claim & { plays: Play[] }) | undefined {
  const claim = phase === 'between' || phase === 'over' ? sheet.at(-1)?.claim : undefined
  return claim && { ...claim, plays: tricks.flatMap(({ plays }) => plays).slice(-claim.cards) }
}
