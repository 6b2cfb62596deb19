import { Command, InvalidArgumentError } from 'commander'
import * as z from 'zod'
import { DEFAULT_SAMPLES } from '../bots/index.ts'
import { SEATS } from '../rules/seats.ts'
import { type Contest, type DealResult, estimate, playDeal } from './contest.ts'
import { seeded } from './seeded.ts'

const MOST_INTERMEDIATE_POINTS = 3
const LEAST_ADVANCED_LEAD = 1.5
const PROGRESS_REPORTS = 10

const wholeNumber = (min: number, max: number) => (text: string) => {
  const { data } = z.coerce.number().int().min(min).max(max).safeParse(text)
  if (data === undefined) throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`)
  return data
}

const { hands, seed, samples } = new Command('strength')
  .description('Measures the bots against each other. Fails unless each 95% interval clears its target.')
  .option('--hands <n>', 'hands in each contest, rounded up to four for each deal', wholeNumber(8, 1_000_000), 2000)
  .option('--seed <n>', "decides the deals and the bots' choices", wholeNumber(0, 2 ** 30), 1)
  .option('--samples <n>', 'deals that the advanced bot samples for a move', wholeNumber(1, 100_000), DEFAULT_SAMPLES)
  .parse()
  .opts<{ hands: number; seed: number; samples: number }>()

function run(contest: Contest): DealResult[] {
  const dealCount = Math.ceil(hands / SEATS.length)
  const total = dealCount * SEATS.length
  const deals = seeded(seed)
  const choices = seeded(~seed)
  console.log(`${contest.level} against three ${contest.rivals}: ${total} hands, seed ${seed}`)
  const results = Array.from({ length: dealCount }, (_, deal) => {
    if (deal > 0 && deal % Math.ceil(dealCount / PROGRESS_REPORTS) === 0)
      console.error(`  ${deal * SEATS.length}/${total}`)
    return playDeal(contest, deal, deals, choices, (samplesDone) => samplesDone < samples)
  })
  report(
    `points a hand, ${contest.level}`,
    results.map(({ own }) => own),
  )
  report(
    `points a hand, each ${contest.rivals}`,
    results.map(({ rivals }) => rivals),
  )
  return results
}

function report(name: string, values: number[]): void {
  const { mean, low, high } = estimate(values)
  console.log(`  ${name}: ${mean.toFixed(2)} (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`)
}

function judge(target: string, isMet: boolean): void {
  console.log(`  target, ${target}: ${isMet ? 'met' : 'MISSED'}`)
  if (!isMet) process.exitCode = 1
}

const points = run({ level: 'intermediate', rivals: 'simple' }).map(({ own }) => own)
judge(`at most ${MOST_INTERMEDIATE_POINTS} points`, estimate(points).high <= MOST_INTERMEDIATE_POINTS)

const leads = run({ level: 'advanced', rivals: 'intermediate' }).map(({ own, rivals }) => rivals - own)
report('points fewer', leads)
judge(`at least ${LEAST_ADVANCED_LEAD} fewer`, estimate(leads).low >= LEAST_ADVANCED_LEAD)
