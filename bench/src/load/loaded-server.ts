import { cpus } from 'node:os'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import { execaNode } from 'execa'
import { quantile, sum } from 'simple-statistics'
import { type Contender, clientOf } from '../contender.ts'
import { Crowd } from '../crowd.ts'
import type { MeasuredServer } from '../measured-server.ts'
import type { PlayersOrder, PlayersReport } from './players.ts'

/** So few that their clients' pauses stay out of the figure. */
export const timedTables = 50
export const percentiles = [50, 75, 90, 95, 98, 99, 99.5, 99.9] as const

export interface Round {
  tables: number
  movesPerSecond: number
  /** Microseconds a move. */
  cpu: number
  /** The part of `cpu` that PostgreSQL's own processes used. */
  postgresCpu: number
  /** From a move to another seat, at each of `percentiles`. */
  latencies: Duration[]
  p50: Duration
  p99: Duration
  /** For each move and player. */
  bytes: number
  fullCollections: number
  /** The longest that the timed clients stood still. */
  clientsPause: Duration
  /** Percentages: of its time that the server's main thread worked, of a core that the other clients took, of all cores unused. */
  mainThread: number
  clients: number
  idle: number
}

/** A server at whose tables this process plays a few, and times them. Another process plays the rest. */
export class LoadedServer {
  private readonly bulk
  private tables = 0

  private constructor(
    contender: Contender,
    private readonly server: MeasuredServer,
    private readonly timed: Crowd,
  ) {
    const trial = JSON.stringify({ kind: 'players', contender, url: server.url })
    const nodeOptions = ['--max-old-space-size=6000', '--max-semi-space-size=16']
    this.bulk = execaNode(process.argv[1] ?? '', [trial], { ipc: true, nodeOptions, stderr: 'inherit', reject: false })
  }

  static async around(server: MeasuredServer, contender: Contender): Promise<LoadedServer> {
    return new LoadedServer(contender, server, new Crowd(await clientOf(contender), Array(4).fill(server.url)))
  }

  /** Each new table first makes `warmUp` moves as fast as it can. */
  async growTo(tables: number, warmUp = 0): Promise<void> {
    if (this.tables === 0) await this.timed.growTo(Math.min(tables, timedTables), warmUp)
    await this.order({ tables: tables - timedTables, warmUp })
    this.tables = tables
  }

  async measure(seconds: number): Promise<Round> {
    const before = await this.counters()
    const pauses = monitorEventLoopDelay({ resolution: 5 })
    pauses.enable()
    await delay(seconds * 1_000)
    pauses.disable()
    const after = await this.counters()

    const gained = (counter: keyof typeof after) => after[counter] - before[counter]
    const [moves, time] = [gained('timedMoves') + gained('otherMoves'), gained('time')]
    const latencies = this.timed.latencies.slice(before.timedMoves, after.timedMoves)
    return {
      tables: this.tables,
      movesPerSecond: (1_000 * moves) / time,
      cpu: gained('cpu') / moves,
      postgresCpu: gained('postgresCpu') / moves,
      latencies: percentiles.map((percentile) => quantile(latencies, percentile / 100)),
      p50: quantile(latencies, 0.5),
      p99: quantile(latencies, 0.99),
      bytes: gained('bytes') / moves / 4,
      fullCollections: gained('fullCollections'),
      clientsPause: pauses.max / 1e6,
      mainThread: (100 * gained('active')) / time,
      clients: gained('clientsCpu') / 10 / time,
      idle: (100 * gained('idle')) / cpus().length / time,
    }
  }

  close(): Promise<void> {
    this.bulk.kill('SIGKILL')
    return this.server.close()
  }

  private async counters() {
    const { moves: otherMoves, cpu: clientsCpu } = await this.order({ tables: 0, warmUp: 0 })
    const timed = { time: performance.now(), timedMoves: this.timed.latencies.length }
    const idle = sum(cpus().map(({ times }) => times.idle))
    return { ...(await this.server.counters()), ...timed, otherMoves, clientsCpu, idle }
  }

  private async order(order: PlayersOrder): Promise<PlayersReport> {
    const [report] = await Promise.all([this.bulk.getOneMessage(), this.bulk.sendMessage(order)])
    return report as PlayersReport
  }
}
