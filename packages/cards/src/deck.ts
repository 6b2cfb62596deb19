/** In the order that a hand is sorted, which alternates the colours. */
export const SUITS = ['C', 'D', 'S', 'H'] as const
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const

export type Suit = (typeof SUITS)[number]
export type Rank = (typeof RANKS)[number]
export type Card = `${Rank}${Suit}`

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`))

export function suitOf(card: Card): Suit {
  return card[1] as Suit
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank
}

/** By suit, then from low to high. */
export function sortCards(cards: readonly Card[]): Card[] {
  return DECK.filter((card) => cards.includes(card))
}
