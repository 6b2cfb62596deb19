import { RANK_ORDER, type Strength } from '../rules/index.ts'
import {
  above,
  BOTH_JOKERS,
  copiesOf,
  countOf,
  type Hand,
  hasRocket,
  heldExactly,
  lowestOf,
  minus,
  type Ranks,
  runFrom,
  shortestRun,
  startsOfRuns,
  withoutLowest,
} from './hand.ts'

/** What may beat a seat's plays: the cards that it cannot see, and the most that one opponent holds. */
export interface Threat {
  unseen: Hand
  longestHand: number
}

/** The price of a combination, by the number of ranks that can beat it. */
type Curve = readonly number[]

/** It starts at `unbeatable`, and has gained half of `rise` once `halfway` ranks can beat it. */
export function curve({ unbeatable, rise, halfway }: Record<'unbeatable' | 'rise' | 'halfway', number>): Curve {
  return Array.from(RANK_ORDER, (_, over) => unbeatable + (rise * over) / (over + halfway))
}

export interface Prices {
  single: Curve
  pair: Curve
  trio: Curve
  straight: Curve
  wideRun: Curve
  bomb: number
}

/** How many ranks could beat this body, bombs aside. */
export function ranksOver({ unseen, longestHand }: Threat, width: number, run: number, rank: Strength): number {
  return width * run > longestHand ? 0 : countOf(above(startsOfRuns(unseen, width, run), rank))
}

export function priceOf(prices: Prices, threat: Threat, width: number, run: number, rank: Strength): number {
  if (width === 4) return prices.bomb
  return curveOf(prices, width, run)[ranksOver(threat, width, run, rank)] ?? 0
}

function curveOf(prices: Prices, width: number, run: number): Curve {
  if (run > 1) return width === 1 ? prices.straight : prices.wideRun
  return width === 1 ? prices.single : width === 2 ? prices.pair : prices.trio
}

/**
 * How hard a hand is to be rid of: the price of its cheapest split into combinations. Runs are taken out in rising
 * order from `lowest`, so that no split is tried in every order. `wings` is how many the airplanes so far can carry.
 */
export function burdenOf(hand: Hand, prices: Prices, threat: Threat, lowest: Strength = 0, wings = 0): number {
  let least = burdenWithoutRuns(hand, prices, threat, wings)
  for (let width = 1; width <= 3; width++) {
    for (let run = shortestRun(width); ; run++) {
      const starts = startsOfRuns(hand, width, run) & (-1 << lowest)
      if (!starts) break
      for (let left = starts; left; left = withoutLowest(left)) {
        const rank = lowestOf(left)
        const ranks = runFrom(rank, run)
        if (width === 1 && !isWorthAStraight(hand, ranks)) continue
        const rest = minus(hand, copiesOf(ranks, width))
        const ofRest = burdenOf(rest, prices, threat, rank, width === 3 ? wings + run : wings)
        least = Math.min(least, ofRest + priceOf(prices, threat, width, run, rank))
      }
    }
  }
  return least
}

/** One that breaks as many pairs as it takes lone cards is seldom of use, and trying them all is slow. */
function isWorthAStraight(hand: Hand, ranks: Ranks): boolean {
  return countOf(ranks & heldExactly(hand, 1)) > countOf(ranks & heldExactly(hand, 2))
}

function burdenWithoutRuns(hand: Hand, prices: Prices, { unseen, longestHand }: Threat, airplaneWings: number): number {
  const rocket = hasRocket(hand) ? BOTH_JOKERS : 0
  const trios = heldExactly(hand, 3)
  let pairs = heldExactly(hand, 2)
  let singles = heldExactly(hand, 1) & ~rocket
  const rivalPairs = longestHand >= 2 ? unseen.pairs : 0
  const rivalTrios = longestHand >= 3 ? unseen.trios : 0
  for (let wings = airplaneWings + countOf(trios); wings > 0; wings--) {
    const single = sum(prices.single, singles & -singles, unseen.singles)
    const pair = sum(prices.pair, pairs & -pairs, rivalPairs)
    if (single <= 0 && pair <= 0) break
    if (single >= pair) singles = withoutLowest(singles)
    else pairs = withoutLowest(pairs)
  }
  return (
    sum(prices.single, singles, unseen.singles) +
    sum(prices.pair, pairs, rivalPairs) +
    sum(prices.trio, trios, rivalTrios) +
    prices.bomb * (countOf(hand.fours) + (rocket ? 1 : 0))
  )
}

function sum(prices: Curve, ranks: Ranks, rivals: Ranks): number {
  let total = 0
  for (let left = ranks; left; left = withoutLowest(left)) total += prices[countOf(above(rivals, lowestOf(left)))] ?? 0
  return total
}
