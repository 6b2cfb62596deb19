import type { DiskUse } from '@seatkeeper/e2e/disk-use'
import type { Duration } from '@seatkeeper/protocol'
import type { StartResult } from './cold-start.ts'
import type { Contender, Engine } from './contender.ts'
import type { CrowdResult } from './crowds/measure.ts'
import type { SoakResult } from './crowds/soak.ts'
import type { FailoverResult } from './failover.ts'
import type { FaultResult } from './faults.ts'
import type { BrowserResult } from './in-browser.ts'
import type { LineResult } from './lines/lines.ts'
import type { Round } from './load/loaded-server.ts'
import type { LoadResult } from './load/measure.ts'
import type { MassReturnResult } from './mass-return.ts'

/** What was not asked for is missing. */
export interface Results {
  machine: string
  load: Partial<Record<Contender, LoadResult>>
  bareCommit: Partial<Record<Engine, Duration>>
  onNode20: Partial<Record<Engine, LoadResult>>
  capacity: Partial<Record<Engine, Round[]>>
  returns: Partial<Record<Engine, MassReturnResult>>
  disk?: DiskUse[]
  faults: Partial<Record<Contender, FaultResult>>
  browser?: BrowserResult
  lines?: LineResult[]
  failover?: FailoverResult
  start?: StartResult
  crowds: CrowdResult[]
  soak?: SoakResult
}
