/** In the order that a hand is sorted, which alternates the colours. */
export const SUITS = ['C', 'D', 'S', 'H'] as const
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const

export type Suit = (typeof SUITS)[number]
export type Rank = (typeof RANKS)[number]
export type Card = `${Rank}${Suit}`

/** The black and the red. */
export const JOKERS = ['BJ', 'RJ'] as const
export type Joker = (typeof JOKERS)[number]
export type CardOrJoker = Card | Joker

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`))

export function isJoker(card: CardOrJoker): card is Joker {
  return card === 'BJ' || card === 'RJ'
}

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
