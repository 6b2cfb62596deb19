import { type Card, rankOf, RANKS, suitOf } from '@seatkeeper/cards'

export const TWO_OF_CLUBS: Card = '2C'
export const QUEEN_OF_SPADES: Card = 'QS'
export const JACK_OF_DIAMONDS: Card = 'JD'

/** From 0 for a two to 12 for an ace. */
export function strengthOf(card: Card): number {
  return RANKS.indexOf(rankOf(card))
}

export function beats(card: Card, best: Card): boolean {
  return suitOf(card) === suitOf(best) && strengthOf(card) > strengthOf(best)
}

/** The cards that count towards the moon. */
export function isPointCard(card: Card): boolean {
  return suitOf(card) === 'H' || card === QUEEN_OF_SPADES
}
