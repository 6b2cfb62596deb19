import { BLACK_JOKER, type Combination, type Strength } from '../rules/index.ts'
import {
  above,
  BOTH_JOKERS,
  copiesOf,
  countOf,
  type Hand,
  handOfStrengths,
  hasRocket,
  heldAtLeast,
  heldExactly,
  lowestOf,
  minus,
  plus,
  type Ranks,
  runFrom,
  shortestRun,
  startsOfRuns,
  withoutLowest,
} from './hand.ts'

/** A body of `run` ranks from `rank`, with `width` cards of each. Whatever else makes up `size` is wings. */
export interface Play {
  width: number
  run: number
  rank: Strength
  size: number
  cards: Hand
}

/** Null is a pass. */
export type Choice = Play | null

/** To the bots it is the highest bomb. */
const ROCKET: Play = { width: 4, run: 1, rank: BLACK_JOKER, size: 2, cards: copiesOf(BOTH_JOKERS, 1) }

export const isBomb = ({ width, size }: Play) => width === 4 && size <= 4

export function playOf({ kind, rank, run, strengths }: Combination): Play {
  if (kind === 'rocket') return ROCKET
  const width = strengths.filter((strength) => strength === rank).length
  return { width, run, rank, size: strengths.length, cards: handOfStrengths(strengths) }
}

/** The legal choices, less those whose wings no player would pick. The rules' own list is too slow for playouts. */
export function choicesFrom(hand: Hand, lead: Play | null): Choice[] {
  const choices: Choice[] = lead ? [null] : []
  if (!lead) addLeads(choices, hand)
  else if (!isBomb(lead)) {
    const { width, run, rank, size } = lead
    const wingWidth = (size - width * run) / wingCount(width, run)
    addPlays(choices, hand, above(startsOfRuns(hand, width, run), rank), width, run, wingWidth)
  }
  addPlays(choices, hand, lead && isBomb(lead) ? above(hand.fours, lead.rank) : hand.fours, 4, 1, 0)
  if (hasRocket(hand)) choices.push(ROCKET)
  return choices
}

const wingCount = (width: number, run: number) => (width === 4 ? 2 : run)

function addLeads(choices: Choice[], hand: Hand): void {
  for (let width = 1; width <= 3; width++) {
    for (let run = 1; ; run = Math.max(run + 1, shortestRun(width))) {
      const starts = startsOfRuns(hand, width, run)
      if (!starts) break
      for (let wingWidth = width === 3 ? 2 : 0; wingWidth >= 0; wingWidth--) {
        addPlays(choices, hand, starts, width, run, wingWidth)
      }
    }
  }
  for (let wingWidth = 1; wingWidth <= 2; wingWidth++) addPlays(choices, hand, hand.fours, 4, 1, wingWidth)
}

function addPlays(choices: Choice[], hand: Hand, starts: Ranks, width: number, run: number, wingWidth: number): void {
  const count = wingCount(width, run)
  const size = width * run + wingWidth * count
  for (let left = starts; left; left = withoutLowest(left)) {
    const rank = lowestOf(left)
    const body = copiesOf(runFrom(rank, run), width)
    if (wingWidth === 0) {
      choices.push({ width, run, rank, size, cards: body })
      continue
    }
    const rest = minus(hand, body)
    const loose = heldExactly(rest, wingWidth) & ~body.singles
    const spare = countOf(loose) > count ? loose : heldAtLeast(rest, wingWidth) & ~body.singles
    for (const wings of subsetsOf(spare, count)) {
      if ((wings & BOTH_JOKERS) === BOTH_JOKERS) continue
      choices.push({ width, run, rank, size, cards: plus(body, copiesOf(wings, wingWidth)) })
    }
  }
}

function subsetsOf(ranks: Ranks, size: number, taken: Ranks = 0, found: Ranks[] = []): Ranks[] {
  if (size === 0) found.push(taken)
  for (let left = ranks; left && size > 0; left = withoutLowest(left)) {
    subsetsOf(withoutLowest(left), size - 1, taken | (1 << lowestOf(left)), found)
  }
  return found
}
