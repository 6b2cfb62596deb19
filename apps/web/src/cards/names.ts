import { type Card, rankOf, suitOf } from '@seatkeeper/hearts'
import { useCardText } from './text.ts'

/** As printed in a card's corner. */
export function indexOf(card: Card): string {
  return rankOf(card).replace('T', '10')
}

export function useCardName(): (card: Card) => string {
  const t = useCardText()
  return (card) => {
    const rank = rankOf(card)
    const named = rank === 'J' || rank === 'Q' || rank === 'K' || rank === 'A'
    return t('card', { rank: named ? t(`rank.${rank}`) : indexOf(card), suit: t(`suit.${suitOf(card)}`) })
  }
}
