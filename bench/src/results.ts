import type { StartResult } from './cold-start.ts'
import type { Contender } from './contender.ts'
import type { FailoverResult } from './failover.ts'
import type { FaultResult } from './faults.ts'
import type { LoadResult, Round, Stage } from './load.ts'

/** What was not asked for is missing. */
export interface Results {
  machine: string
  load: Partial<Record<Contender, LoadResult>>
  faults: Partial<Record<Contender, FaultResult>>
  failover?: FailoverResult
  start?: StartResult
}

/** What never happened took for ever. */
export const rank = (values: (number | null)[], share: number) =>
  Math.min(
    ...values
      .map((value) => value ?? Infinity)
      .sort((a, b) => a - b)
      .slice(Math.ceil(share * values.length) - 1),
  )

export const across = (stage: Stage, measure: keyof Round) => stage.rounds.map((round) => round[measure])
export const typical = (stage: Stage, measure: keyof Round) => rank(across(stage, measure), 0.5)

export const memoryOfFurtherPlayer = ({ small, large }: LoadResult) =>
  (large.memory - small.memory) / (large.players - small.players)
