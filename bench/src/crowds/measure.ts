import { constants, setPriority } from 'node:os'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import { execaNode } from 'execa'
import { rank } from '../rank.ts'
import { Club, type Engine } from './club.ts'
import { requests } from './page.ts'
import { type CrowdName, type Scenario, scenarios } from './scenarios.ts'

export interface CrowdTrial {
  crowd: CrowdName
  engine: Engine
  /** How many times its usual size. */
  times: number
}

export interface CrowdResult extends CrowdTrial {
  /** Of the bystanders' moves. */
  quietP99: Duration
  p99: Duration
  slowest: Duration
  servedIn: Duration
  /** The server's own process, in bytes. */
  peakMemory: number
  requests: number
  /** Told to come back until the page gave up. */
  refused: number
  /** Failed in any other way. */
  lost: number
  faults: number
  abandons: number
}

const warmsFor = 3_000
const quietFor = 8_000
/** Fewer moves than fit in this would make no percentile. */
const shortestWatch = 3_000

export async function measureCrowd(trial: CrowdTrial, profile?: string): Promise<CrowdResult> {
  const scenario: Scenario = scenarios[trial.crowd]
  const size = scenario.size * trial.times
  const club = await Club.open(trial.engine, scenario.settings)
  await scenario.furnish?.(club, size)
  const standing = JSON.stringify({ kind: 'bystanders', url: club.url })
  const bystanders = execaNode(process.argv[1] ?? '', [standing], { ipc: true, stderr: 'inherit', reject: false })
  const latencies = async () => {
    await bystanders.sendMessage('latencies')
    return (await bystanders.getOneMessage()) as Duration[]
  }
  try {
    await latencies()
    await delay(warmsFor).then(latencies)
    const quiet = await delay(quietFor).then(latencies)

    // Real pages run on their own machines, and take no processor from the server.
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL)
    const act = await scenario.gather(club, size)
    const peakMemory = await club.watchMemory()
    const madeBefore = requests.made
    const profiled = profile && club.ask(`profile/${encodeURIComponent(profile)}`)
    await latencies()
    const start = performance.now()
    const [servedIn] = await Promise.all([act().then(() => performance.now() - start), delay(shortestWatch), profiled])
    const crowded = await latencies()
    for (const why of requests.lost.slice(0, 5)) console.error(`  Lost ${why}`)
    return {
      ...trial,
      quietP99: rank(quiet, 0.99),
      p99: rank(crowded, 0.99),
      slowest: rank(crowded, 1),
      servedIn,
      peakMemory: await peakMemory(),
      requests: requests.made - madeBefore,
      refused: requests.refused,
      lost: requests.lost.length,
      // The cut that begins a mass return is an outage, and is no doing of the crowd.
      faults: await club.metric(/^seatkeeper_(errors_total|faults_total(?!.*outage))/),
      abandons: await club.metric(/^seatkeeper_abandons_total/),
    }
  } finally {
    bystanders.kill()
    await club.close()
  }
}
