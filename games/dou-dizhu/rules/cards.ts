import { type CardOrJoker, DECK, JOKERS } from '@seatkeeper/cards'

/** From low to high. `B` and `R` are the black and the red joker. Suits do not matter. */
export const RANK_ORDER = '3456789TJQKA2BR'

/** A place in `RANK_ORDER`, from 0. */
export type Strength = number

export const ACE: Strength = RANK_ORDER.indexOf('A')
export const BLACK_JOKER: Strength = RANK_ORDER.indexOf('B')
export const RED_JOKER: Strength = RANK_ORDER.indexOf('R')

export const strengthOf = (card: CardOrJoker): Strength => RANK_ORDER.indexOf(card.charAt(0))

/** All 54 cards, from high to low, as a hand is held. */
export const PACK: readonly CardOrJoker[] = [...DECK, ...JOKERS].sort((a, b) => strengthOf(b) - strengthOf(a))

export const sorted = (cards: readonly CardOrJoker[]) => PACK.filter((card) => cards.includes(card))

/** How many cards there are of each strength. */
export type Counts = readonly number[]

export function countsOf(cards: readonly CardOrJoker[]): number[] {
  const counts = Array.from(RANK_ORDER, () => 0)
  for (const strength of cards.map(strengthOf)) counts[strength] = (counts[strength] ?? 0) + 1
  return counts
}

/** Cards of these strengths, from a hand that has them. */
export function takeFrom(hand: readonly CardOrJoker[], strengths: readonly Strength[]): CardOrJoker[] {
  const wanted = [...strengths]
  return hand.filter((card) => {
    const at = wanted.indexOf(strengthOf(card))
    return at >= 0 && wanted.splice(at, 1).length > 0
  })
}
