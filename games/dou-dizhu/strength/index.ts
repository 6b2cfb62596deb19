import type { BotLevel } from '@seatkeeper/protocol'
import {
  estimateMean,
  estimateShare,
  type Measure,
  playDeals,
  report,
  type StrengthSettings,
} from '@seatkeeper/testkit/strength'
import { chooseMove, DEFAULT_SAMPLES } from '../bots/index.ts'
import { legalMoves } from '../rules/index.ts'
import { type Player, playDeal } from './contest.ts'

const LEAST_INTERMEDIATE_WINS = 0.95
const LEAST_ADVANCED_WINS = 0.6
const SIDES = 2

const percent = (share: number) => `${(100 * share).toFixed(1)}%`

export const measure: Measure = function* (settings) {
  const { asLandlord, asPeasants } = run('intermediate', 'simple', settings)
  yield {
    target: `at least ${percent(LEAST_INTERMEDIATE_WINS)} in each role`,
    isMet: Math.min(asLandlord.low, asPeasants.low) >= LEAST_INTERMEDIATE_WINS,
  }

  const { results } = run('advanced', 'intermediate', settings)
  // The two hands of a deal share its luck, so a deal is one observation.
  const shares = results.map(({ asLandlord, asPeasants }) => (Number(asLandlord) + Number(asPeasants)) / SIDES)
  const { low } = report('won over both roles', estimateMean(shares), percent)
  yield { target: `at least ${percent(LEAST_ADVANCED_WINS)} over both roles`, isMet: low >= LEAST_ADVANCED_WINS }
}

function run(level: BotLevel, rivals: BotLevel, settings: StrengthSettings) {
  const { samples = DEFAULT_SAMPLES } = settings
  const times: number[] = []
  const results = playDeals(`${level} against ${rivals}`, settings, SIDES, (deals, choices) => {
    const player: Player = (view) => chooseMove(view, level, choices, (samplesDone) => samplesDone < samples)
    return playDeal(timed(player, times), (view) => chooseMove(view, rivals, choices), deals)
  })
  reportTimes(times)
  const asLandlord = report('won as landlord', estimateShare(results.map(({ asLandlord }) => asLandlord)), percent)
  const asPeasants = report('won as peasants', estimateShare(results.map(({ asPeasants }) => asPeasants)), percent)
  return { results, asLandlord, asPeasants }
}

/** Adds each move's milliseconds of processor time to `times`. Forced moves would flatter them, and are left out. */
function timed(player: Player, times: number[]): Player {
  return (view) => {
    const before = process.cpuUsage()
    const move = player(view)
    const { user, system } = process.cpuUsage(before)
    if (legalMoves(view).length > 1) times.push((user + system) / 1000)
    return move
  }
}

function reportTimes(times: number[]): void {
  const rising = times.toSorted((a, b) => a - b)
  const at = (share: number) => `${rising[Math.floor(share * (rising.length - 1))]?.toFixed(2)} ms`
  console.log(`  processor time a move: median ${at(0.5)}, p99 ${at(0.99)}, longest ${at(1)}`)
}
