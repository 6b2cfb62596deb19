import {
  type Duration,
  type FaultCause,
  isRefusal,
  type Line,
  type Notice,
  type Refusal,
  refuse,
} from '@seatkeeper/protocol'
import {
  type Board,
  type GameTypes,
  type Opening,
  type Order,
  open,
  requireGame,
  type SeatStep,
  stepFor,
  type TableState,
  type TableView,
  viewFor,
} from '@seatkeeper/table'
import { Connection, type HostServices } from './connection.ts'
import { entryFor, recover } from './entry.ts'
import { OnlookerRestorer } from './onlooker-restorer.ts'
import { OutageDetector } from './outages.ts'
import { Restorer } from './restorer.ts'
import { Runner } from './runner.ts'
import type { HostOptions, Identity, Link } from './seams.ts'
import { RefusedEntry } from './store.ts'
import { Watchdog } from './watchdog.ts'

/** A live table for a moderator, with no hidden card. */
export interface Inspection<G extends GameTypes> {
  view: TableView<G>
  latencies: (Duration | null)[]
  lines: (Line | null)[]
  steps: SeatStep<G>[]
}

const mostStepsInspected = 100

/** Runs any number of tables, of any mix of games, and the connections of their players. */
export class Host<G extends GameTypes> {
  private readonly runners = new Map<string, Runner<G>>()
  private readonly connections = new Set<Connection<G>>()
  private readonly watchdog: Watchdog<G>
  private readonly outages: OutageDetector
  private readonly services: HostServices<G>
  private lastFault: { cause: FaultCause } | undefined
  private stopped = false

  constructor(private readonly options: HostOptions<G>) {
    this.outages = new OutageDetector(options.policy, this.connections, this.runners)
    this.watchdog = new Watchdog(options, {
      hasTables: () => this.runners.size > 0,
      onFault: (cause) => this.fault(cause),
      onStalled: (stalled) => {
        for (const connection of this.connections) connection.send({ type: 'stalled', stalled })
      },
      onPulse: (now) => {
        for (const connection of this.connections) if (connection.isDead(now)) connection.close('heartbeat_timeout')
        if (!this.stalled && this.outages.check(now)) options.observe({ type: 'fault', cause: 'outage' })
      },
    })
    const [players, onlookers] = [new Restorer(options, this.runners), new OnlookerRestorer(options, this.runners)]
    this.services = {
      options,
      watchdog: this.watchdog,
      restore(connection, restore) {
        const { watch } = connection.identity
        return watch === undefined
          ? players.restore(connection, restore)
          : onlookers.restore(connection, restore, watch)
      },
      forget: (connection, isLost) => {
        this.connections.delete(connection)
        this.outages.closed(connection, isLost, this.watchdog.now())
      },
    }
  }

  /** The caller passes the connection each validated message, and tells it when the socket has closed. */
  connect(link: Link, identity: Identity): Connection<G> {
    const connection = new Connection(this.services, link, identity)
    this.connections.add(connection)
    if (this.stopped) connection.close('server_close')
    return connection
  }

  /** Stores a new table's first step, and runs it. */
  async open(opening: Opening<G>, epoch: number): Promise<Board<G> | Refusal> {
    const { fixedRandom, observe } = this.options
    const random = fixedRandom?.(opening.setup, null) ?? this.options.random
    const game = requireGame(this.options.game, opening.setup)
    const step = open(game, opening, { now: this.watchdog.now(), random, latencies: [] })
    const { entry, state } = entryFor(game, null, step, epoch)
    const faultBefore = this.lastFault
    const commit = await this.watchdog.committer.commit(entry)
    if (commit instanceof RefusedEntry) observe({ type: 'error', table: entry.table, error: commit })
    if (commit !== true || this.stopped) return refuse('unavailable')

    observe({ type: 'step', step, state })
    const runner = this.run(state, epoch)
    if (this.lastFault && this.lastFault !== faultBefore) runner?.fault(this.lastFault.cause)
    return state.board
  }

  /** Takes over a table from its journal. The caller has raised its epoch. Null if it is not run here. */
  async adopt(table: string, epoch: number, cause: 'restart' | 'failover'): Promise<Board<G> | null> {
    const { game, store, observe } = this.options
    const recovered = await recover(game, store, table)
    if ('unknown' in recovered) {
      observe({ type: 'left_alone', table, reason: recovered.unknown })
      return null
    }
    if ('broken' in recovered) {
      observe({ type: 'error', table, error: recovered.broken })
      observe({ type: 'gone', table, why: 'broken' })
      return null
    }
    const { state, steps } = recovered
    if (!state || this.stopped) return state?.board ?? null

    this.release(table)
    const runner = this.run(state, epoch)
    for (const step of steps) runner?.audience.ring.push(step)
    runner?.fault(cause)
    return state.board
  }

  /** Resolves once the order's step, if it has one, is stored. */
  async submit(table: string, order: Order): Promise<Board<G> | Refusal> {
    const runner = this.runners.get(table)
    if (!runner) return refuse('no_such_table')
    const outcome = await runner.submit(order)
    return isRefusal(outcome) ? outcome : runner.state.board
  }

  /** Stops running a table, which another owner may then adopt. Its players are sent to the heir, if it is known. */
  release(table: string, heir?: string): void {
    this.runners.get(table)?.stop('released', heir)
  }

  /** `except` are accounts. */
  tellOnlookers(table: string, notice: Notice, except?: ReadonlySet<string>): void {
    this.runners.get(table)?.gallery.tell({ type: 'notice', notice }, except)
  }

  /** A table's whole state, hidden cards included. */
  stateOf(table: string): TableState<G> | undefined {
    return this.runners.get(table)?.state
  }

  /** Why a table is set aside, while the store refuses its step. */
  whySetAside(table: string): string | undefined {
    return this.runners.get(table)?.setAside?.message
  }

  tables(): string[] {
    return [...this.runners.keys()]
  }

  /** With the latest of the steps after `since`. */
  inspect(table: string, since = 0): Inspection<G> | undefined {
    const runner = this.runners.get(table)
    if (!runner) return undefined
    const { game, state, audience } = runner
    const steps = audience.ring.latest(Math.min(state.board.seq - since, mostStepsInspected))
    return {
      view: viewFor(game, state, null),
      latencies: [...audience.latencies],
      lines: [...audience.lines],
      steps: steps.map((step) => stepFor(game, step, null)),
    }
  }

  /** Whether tables are waiting for the database. */
  get stalled(): boolean {
    return this.watchdog.stalled
  }

  /** Nothing is stored about it: whoever adopts a table treats the time since its last step as a fault. */
  async stop(): Promise<void> {
    this.stopped = true
    for (const table of this.tables()) this.release(table)
    for (const connection of this.connections) connection.close('server_close')
    await this.watchdog.stop()
  }

  private run(state: TableState<G>, epoch: number): Runner<G> | undefined {
    if (state.board.phase.kind === 'ended') return undefined
    const table = state.board.id
    const options = { ...this.options, game: requireGame(this.options.game, state.board) }
    const runner = new Runner(options, this.watchdog, this.outages, epoch, state, (why) => {
      this.runners.delete(table)
      this.options.observe({ type: 'gone', table, why })
    })
    this.runners.set(table, runner)
    runner.wake()
    return runner
  }

  private fault(cause: FaultCause): void {
    this.lastFault = { cause }
    const now = this.options.clock.now()
    // A frozen process heard nothing, which is not its clients' silence. Nor is a jump of its clock.
    if (cause !== 'database') for (const connection of this.connections) connection.lastHeard = now
    this.outages.faultEnded(now)
    for (const runner of this.runners.values()) runner.fault(cause)
    this.options.observe({ type: 'fault', cause })
  }
}
