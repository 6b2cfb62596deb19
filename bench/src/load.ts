import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import { quantile } from 'simple-statistics'
import { type Contender, clientOf } from './contender.ts'
import { Crowd } from './crowd.ts'
import { MeasuredServer } from './measured-server.ts'

export interface LoadOptions {
  tables: number
  rounds: number
  /** Where to write a CPU profile of the server. */
  profile?: string
}

export interface Round {
  movesPerSecond: number
  /** Microseconds a move. */
  cpu: number
  /** The part of `cpu` that PostgreSQL's own processes used. */
  postgresCpu: number

  p50: Duration
  p99: Duration
  /** The longest that the clients' own process stood still. Moves in flight wait for that too. */
  clientsPause: Duration

  /** For each move and player. */
  bytes: number
}

export interface Stage {
  players: number
  /** Bytes beyond what the server held with no player. */
  memory: number
  rounds: Round[]
}

export interface LoadResult {
  small: Stage
  large: Stage
}

const roundLasts = 6_000
const settlesFor = 5_000

async function round(server: MeasuredServer, crowd: Crowd): Promise<Round> {
  const before = await server.counters()
  const start = performance.now()
  crowd.latencies = []
  const pauses = monitorEventLoopDelay({ resolution: 1 })
  pauses.enable()

  await delay(roundLasts)
  pauses.disable()
  const latencies = crowd.latencies.splice(0)
  const seconds = (performance.now() - start) / 1_000
  const after = await server.counters()
  return {
    movesPerSecond: latencies.length / seconds,
    cpu: (after.cpu - before.cpu) / latencies.length,
    postgresCpu: (after.postgresCpu - before.postgresCpu) / latencies.length,
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    clientsPause: pauses.max / 1e6,
    bytes: (after.bytes - before.bytes) / latencies.length / 4,
  }
}

export async function measureLoad(
  contender: Contender,
  options: LoadOptions,
  say: (text: string) => void,
): Promise<LoadResult> {
  const server = await MeasuredServer.launch(contender)
  try {
    const idle = await server.memory()
    const crowd = new Crowd(await clientOf(contender), Array(4).fill(server.url))
    async function stage(tables: number): Promise<Stage> {
      say(`seating ${tables} tables`)
      await crowd.growTo(tables)
      // A full collection stops every client at once. This keeps the garbage of seating from causing one in a round.
      globalThis.gc?.()
      await delay(settlesFor)
      const rounds: Round[] = []
      while (rounds.length < options.rounds) {
        say(`${tables} tables, round ${rounds.length + 1} of ${options.rounds}`)
        rounds.push(await round(server, crowd))
      }
      return { players: 4 * tables, memory: (await server.memory()) - idle, rounds }
    }

    const result = { small: await stage(Math.ceil(options.tables / 10)), large: await stage(options.tables) }
    if (options.profile) await server.profile(options.profile)
    return result
  } finally {
    await server.close()
  }
}
