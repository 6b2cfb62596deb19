import type { CardOrJoker } from '@seatkeeper/cards'
import { type Combination, combinationOf, strengthOf } from '../rules/index.ts'

/** What a trio, an airplane or a four carries. */
export const wingsOf = ({ kind, rank, run, strengths }: Combination) =>
  kind === 'rocket' ? [] : strengths.filter((strength) => strength < rank || strength >= rank + run)

/** As a play is put on the table: its body, and then what it carries. */
export function laidOut(cards: readonly CardOrJoker[]): CardOrJoker[] {
  const strengths = new Set(combinationOf(cards)?.strengths)
  return [...strengths].flatMap((strength) => cards.filter((card) => strengthOf(card) === strength))
}
