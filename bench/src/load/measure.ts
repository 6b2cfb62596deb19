import { randomInt } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { defaultRingSize } from '@seatkeeper/host'
import type { Duration } from '@seatkeeper/protocol'
import { median } from 'simple-statistics'
import { type Contender, clientOf } from '../contender.ts'
import { MeasuredServer, type Memory } from '../measured-server.ts'
import { Table } from '../table.ts'
import { LoadedServer, type Round, timedTables } from './loaded-server.ts'

export interface LoadOptions {
  contender: Contender
  tables: number
  seconds: number
  /** Another Node for the server. */
  node?: string
  /** Where to write a CPU profile of the server. */
  profile?: string
}

export interface LoadResult extends Round {
  /** The median from a move to another seat, with one table playing. */
  quiet: Duration
  memory: Memory
  memoryOfFurtherPlayer: Memory
}

type Say = (text: string) => void

export const quietMoves = 100
/** Moves come at any moment, at times just after the last. */
export const quietPause = () => delay(randomInt(100))

async function timeQuietTable(server: MeasuredServer, contender: Contender): Promise<Duration> {
  const table = await Table.open(await clientOf(contender), Array(4).fill(server.url))
  const latencies: Duration[] = []
  table.onMove = (latency) => latencies.push(latency)
  while (latencies.length < quietMoves) await quietPause().then(() => table.playQuickly(1))
  return median(latencies)
}

export async function measureLoad(options: LoadOptions, say: Say): Promise<LoadResult> {
  const { contender, tables, seconds, node, profile } = options
  const server = await MeasuredServer.launch(contender, node)
  const load = await LoadedServer.around(server, contender)
  try {
    say('one table')
    const quiet = await timeQuietTable(server, contender)
    say(`seating ${tables} tables`)
    await load.growTo(timedTables, defaultRingSize)
    const few = await server.memory()
    await load.growTo(tables, defaultRingSize)
    say(`playing for ${seconds} s`)
    const round = await load.measure(seconds)
    if (profile) await server.profile(profile)
    const memory = await server.memory()
    const further = (part: keyof Memory) => (memory[part] - few[part]) / (4 * (tables - timedTables))
    return { ...round, quiet, memory, memoryOfFurtherPlayer: { all: further('all'), heap: further('heap') } }
  } finally {
    await load.close()
  }
}

const slowestP99 = 100
export const holdsUp = ({ p99, tables, movesPerSecond }: Round) => p99 < slowestP99 && movesPerSecond > 0.98 * tables

/** Adds so many tables at a time, up to the first round that does not hold up. */
export async function measureCapacity({ contender, tables, seconds }: LoadOptions, say: Say): Promise<Round[]> {
  const load = await LoadedServer.around(await MeasuredServer.launch(contender), contender)
  try {
    const rounds: Round[] = []
    while (rounds.every(holdsUp)) {
      const next = tables * (rounds.length + 1)
      say(`${next} tables`)
      await load.growTo(next)
      rounds.push(await load.measure(seconds))
    }
    return rounds
  } finally {
    await load.close()
  }
}
