import type { CardOrJoker } from '@seatkeeper/cards'
import { combinationToBeat, countsOf, type DouDizhuView, playsFrom, strengthOf, whyIllegal } from '../rules/index.ts'

/** Whether these cards are a legal play, and no larger one holds them, so that nothing is left to choose. */
export function isComplete(game: DouDizhuView, cards: CardOrJoker[]): boolean {
  if (cards.length === 0 || whyIllegal(game, { play: cards })) return false
  const chosen = countsOf(cards)
  const holdsChosen = (strengths: number[]) =>
    cards.map(strengthOf).every((rank) => strengths.filter((each) => each === rank).length >= (chosen[rank] ?? 0))
  const plays = playsFrom(countsOf(game.hand), combinationToBeat(game))
  return !plays.some(({ strengths }) => strengths.length > cards.length && holdsChosen(strengths))
}
