import { randomInt } from 'node:crypto'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import pMap from 'p-map'
import { quantile } from 'simple-statistics'
import { type Contender, clientOf, isOurs, type OpenTable } from './contender.ts'
import { MeasuredServer } from './measured-server.ts'
import { movesInHand, Table, timeUntil } from './table.ts'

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
  /** Null if it did not happen within a minute. */
  seatedAfterCut?: Duration | null
  playingAfterKill?: Duration | null
  abandons?: number
}

const roundLasts = 6_000
const settlesFor = 5_000

/** Tables that each make one move a second. */
export class Crowd {
  readonly tables: Table[] = []
  latencies: Duration[] = []

  constructor(
    private readonly openTable: OpenTable,
    private readonly urls: string[],
  ) {}

  /** Each starts at its own point in a hand, so that deals are spread out as in life. */
  async growTo(count: number): Promise<void> {
    const open = async () => {
      const table = await Table.open(this.openTable, this.urls)
      await table.playQuickly(randomInt(movesInHand))
      table.onMove = (latency) => this.latencies.push(latency)
      this.tables.push(table)
      this.tickAt(table, performance.now() + randomInt(1_000))
    }
    await pMap(Array.from({ length: count - this.tables.length }), open, { concurrency: 60 })
  }

  /** Says, when asked later, whether every table has moved since now, and has its four players. */
  allMoveAgain(): () => boolean {
    const before = this.tables.map(({ moves }) => moves)
    return () => this.isSeated() && this.tables.every(({ moves }, index) => moves > (before[index] ?? 0))
  }

  isSeated(): boolean {
    return this.tables.every(({ seats }) => seats.every((seat) => seat.isPlayable()))
  }

  private tickAt(table: Table, due: number): void {
    setTimeout(
      () => {
        table.move()
        const late = performance.now() - due
        this.tickAt(table, due + 1_000 * Math.max(1, Math.ceil(late / 1_000)))
      },
      Math.max(0, due - performance.now()),
    )
  }
}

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

async function disasters(server: MeasuredServer, crowd: Crowd) {
  const seats = crowd.tables.flatMap((table) => table.seats)
  const uncut = new Set(seats)
  for (const seat of seats) seat.onChange(() => seat.isPlayable() || uncut.delete(seat))
  const seated = timeUntil(() => uncut.size === 0 && crowd.isSeated(), 60_000, 20)
  await server.resetEveryConnection()
  const seatedAfterCut = await seated
  await timeUntil(crowd.allMoveAgain(), 60_000, 50)

  await server.kill()
  await timeUntil(() => !seats.some((seat) => seat.isPlayable()), 20_000, 20)
  const playing = timeUntil(crowd.allMoveAgain(), 60_000, 50)
  await server.start()
  return { seatedAfterCut, playingAfterKill: await playing, abandons: await server.abandons() }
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
    if (!isOurs(contender)) return result
    say('cutting every player, then killing the server')
    return { ...result, ...(await disasters(server, crowd)) }
  } finally {
    await server.close()
  }
}
