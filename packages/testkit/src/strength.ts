import type { Random } from '@seatkeeper/table'
import { Dice } from './sim/dice.ts'

export interface StrengthSettings {
  /** In each contest. */
  hands: number
  seed: number
  /** Without it, as many as the game's advanced bot takes by default. */
  samples?: number
}

/** What a game's `strength/index.ts` exports as `measure`. It prints its figures, and yields each verdict. */
export type Measure = (settings: StrengthSettings) => Iterable<{ target: string; isMet: boolean }>

/** A mean, and its 95% interval. */
export interface Estimate {
  mean: number
  low: number
  high: number
}

const Z_95 = 1.96
const PROGRESS_REPORTS = 10

export const seeded = (seed: number): Random => new Dice(seed).below

/** Plays each deal `handsEach` times. One seed gives every contest the same deals, whatever its bots choose. */
export function playDeals<Result>(
  title: string,
  { hands, seed }: StrengthSettings,
  handsEach: number,
  playDeal: (deals: Random, choices: Random, dealNumber: number) => Result,
): Result[] {
  const dealCount = Math.ceil(hands / handsEach)
  const total = dealCount * handsEach
  const deals = seeded(seed)
  const choices = seeded(~seed)
  console.log(`${title}: ${total} hands, seed ${seed}`)
  return Array.from({ length: dealCount }, (_, deal) => {
    if (deal > 0 && deal % Math.ceil(dealCount / PROGRESS_REPORTS) === 0)
      console.error(`  ${deal * handsEach}/${total}`)
    return playDeal(deals, choices, deal)
  })
}

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length

/** By the normal approximation. */
export function estimateMean(values: readonly number[]): Estimate {
  const centre = mean(values)
  const variance = mean(values.map((value) => (value - centre) ** 2))
  const margin = Z_95 * Math.sqrt(variance / (values.length - 1))
  return { mean: centre, low: centre - margin, high: centre + margin }
}

/** By Wilson's interval, which holds near 0 and 1 where the normal approximation does not. */
export function estimateShare(outcomes: readonly boolean[]): Estimate {
  const share = mean(outcomes.map(Number))
  const pull = Z_95 ** 2 / outcomes.length
  const centre = (share + pull / 2) / (1 + pull)
  const margin = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull)
  return { mean: share, low: centre - margin, high: centre + margin }
}

/** Prints the estimate, and returns it. */
export function report(name: string, estimate: Estimate, format = (value: number) => value.toFixed(2)): Estimate {
  const { mean, low, high } = estimate
  console.log(`  ${name}: ${format(mean)} (95% interval ${format(low)} to ${format(high)})`)
  return estimate
}
