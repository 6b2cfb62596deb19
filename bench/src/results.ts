import type { StartResult } from './cold-start.ts'
import type { Contender } from './contender.ts'
import type { CrowdResult } from './crowds/measure.ts'
import type { SoakResult } from './crowds/soak.ts'
import type { FailoverResult } from './failover.ts'
import type { FaultResult } from './faults.ts'
import type { BrowserResult } from './in-browser.ts'
import type { LineResult } from './lines/lines.ts'
import type { LoadResult, Round, Stage } from './load.ts'
import type { MassReturnResult } from './mass-return.ts'
import { rank } from './rank.ts'

/** What was not asked for is missing. */
export interface Results {
  machine: string
  load: Partial<Record<Contender, LoadResult & Partial<MassReturnResult>>>
  faults: Partial<Record<Contender, FaultResult>>
  browser?: BrowserResult
  lines?: LineResult[]
  failover?: FailoverResult
  start?: StartResult
  crowds: CrowdResult[]
  soak?: SoakResult
}

export const across = (stage: Stage, measure: keyof Round) => stage.rounds.map((round) => round[measure])
export const typical = (stage: Stage, measure: keyof Round) => rank(across(stage, measure), 0.5)

export const memoryOfFurtherPlayer = ({ small, large }: LoadResult) =>
  (large.memory - small.memory) / (large.players - small.players)
