import { type CardOrJoker, isJoker, JOKERS, RANKS, rankOf, SUITS, suitOf } from '@seatkeeper/cards'
import type { TablePreferences } from '@seatkeeper/react/games'

/** How a game's players usually hold their cards. */
export interface UsualOrder {
  sortBy?: 'suit' | 'rank'
  sortOrder?: 'ascending' | 'descending'
  /** Higher for a stronger card. Without it the two is the lowest, and the jokers are above the ace. */
  strengthOf?: (card: CardOrJoker) => number
}

const faceValue = (card: CardOrJoker) =>
  isJoker(card) ? RANKS.length + JOKERS.indexOf(card) : RANKS.indexOf(rankOf(card))

/** A hand in the order that the player likes. */
export function arrangeHand<Held extends CardOrJoker>(
  cards: readonly Held[],
  liked: Pick<TablePreferences, 'sortBy' | 'sortOrder'>,
  { sortBy = 'suit', sortOrder = 'ascending', strengthOf = faceValue }: UsualOrder = {},
): Held[] {
  const isBySuit = (liked.sortBy === 'usual' ? sortBy : liked.sortBy) === 'suit'
  const direction = (liked.sortOrder === 'usual' ? sortOrder : liked.sortOrder) === 'ascending' ? 1 : -1
  // The jokers stay at the high end.
  const suitPlace = (card: CardOrJoker) => (isJoker(card) ? direction * SUITS.length : SUITS.indexOf(suitOf(card)))
  return cards.toSorted((a, b) => {
    const [bySuit, byRank] = [suitPlace(a) - suitPlace(b), direction * (strengthOf(a) - strengthOf(b))]
    return isBySuit ? bySuit || byRank : byRank || bySuit
  })
}
