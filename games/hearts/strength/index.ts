import { estimateMean, type Measure, playDeals, report, type StrengthSettings } from '@seatkeeper/testkit/strength'
import { DEFAULT_SAMPLES } from '../bots/index.ts'
import { SEATS } from '../rules/seats.ts'
import { type Contest, playDeal } from './contest.ts'

const MOST_INTERMEDIATE_POINTS = 3
const LEAST_ADVANCED_LEAD = 1.5

export const measure: Measure = function* (settings) {
  const { points } = run({ level: 'intermediate', rivals: 'simple' }, settings)
  yield { target: `at most ${MOST_INTERMEDIATE_POINTS} points`, isMet: points.high <= MOST_INTERMEDIATE_POINTS }

  const { results } = run({ level: 'advanced', rivals: 'intermediate' }, settings)
  const lead = report('points fewer', estimateMean(results.map(({ own, rivals }) => rivals - own)))
  yield { target: `at least ${LEAST_ADVANCED_LEAD} fewer`, isMet: lead.low >= LEAST_ADVANCED_LEAD }
}

function run(contest: Contest, settings: StrengthSettings) {
  const { samples = DEFAULT_SAMPLES } = settings
  const title = `${contest.level} against three ${contest.rivals}`
  const results = playDeals(title, settings, SEATS.length, (deals, choices, dealNumber) =>
    playDeal(contest, dealNumber, deals, choices, (samplesDone) => samplesDone < samples),
  )
  const points = report(`points a hand, ${contest.level}`, estimateMean(results.map(({ own }) => own)))
  report(`points a hand, each ${contest.rivals}`, estimateMean(results.map(({ rivals }) => rivals)))
  return { results, points }
}
