import { type Card, type CardOrJoker, isJoker, rankOf, suitOf } from '@seatkeeper/cards'
import type { Suit } from '../deck.ts'
import { t } from './text.ts'

/** As printed in a card's corner. */
export function indexOf(card: Card): string {
  return rankOf(card).replace('T', '10')
}

export function cardName(card: CardOrJoker): string {
  if (isJoker(card)) return t(`joker.${card}`)
  const rank = rankOf(card)
  const named = rank === 'J' || rank === 'Q' || rank === 'K' || rank === 'A'
  return t('card', { rank: named ? t(`rank.${rank}`) : indexOf(card), suit: t(`suit.${suitOf(card)}`) })
}

const signs: Record<Suit, string> = { C: '♣', D: '♦', S: '♠', H: '♥' }

/** As plain text, such as "10♥". */
export const cardSign = (card: CardOrJoker) =>
  isJoker(card) ? t(`jokerSign.${card}`) : indexOf(card) + signs[suitOf(card)]
