import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { Host } from '@seatkeeper/host'
import { isRefusal, type Refusal, refuse, wallClock } from '@seatkeeper/protocol'
import { JournalStore } from '@seatkeeper/store'
import type { Board, GameName, GameTypes, Order } from '@seatkeeper/table'
import { hasWaited, type Opening, type Player, seatOf } from '@seatkeeper/table'
import AsyncLock from 'async-lock'
import { HotCheckpoints } from '../../platform/database/hot-checkpoints.ts'
import type { SharedRedis } from '../../platform/database/redis.ts'
import { isUniqueViolation, type Storage } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Log } from '../../platform/process/log.ts'
import { secureRandom } from '../../platform/process/random.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { Bots } from '../games/bots.ts'
import type { GameCatalogue } from '../games/catalogue.ts'
import { isBlockedAt } from '../people/blocks.ts'
import type { Activity } from './activity.ts'
import { Adoption } from './adoption.ts'
import { challengeRandom } from './challenge-random.ts'
import { closureOf } from './closures.ts'
import { directoryIn, type SeatDirectory } from './directory.ts'
import type { Effects } from './effects.ts'
import { byInterest, isWatchable, summarise, type TableSummary } from './summary.ts'

export interface LocalTableDependencies {
  node: string
  storage: Storage
  settings: Settings
  environment: Environment
  redis: SharedRedis | undefined
  log: Log
  games: GameCatalogue
  effects: Effects
}

export interface NewTable extends Omit<Opening<GameTypes>, 'setup'> {
  setup: Omit<Opening<GameTypes>['setup'], 'id'> & { game: GameName }
  requestId?: string
}

export type Opened = { table: string } | Refusal

/** Runs in the transaction that claims the seats. If it answers false, none of these tables is created. */
export type Condition<Plan> = (tx: Transaction, tables: (Plan & { id: string })[]) => Promise<boolean>

class Withdrawn extends Error {}

/** The tables that this node owns. A seat's row is claimed before the table hears of it, so an account never has two. */
export class LocalTables {
  readonly host: Host<GameTypes>
  readonly journal: JournalStore<GameTypes>
  readonly directory: SeatDirectory
  readonly adoption: Adoption
  readonly activity: Activity = new EventEmitter()
  /** Tables whose rows may exist, and whose first step does not yet. */
  readonly opening = new Set<string>()
  private readonly bots: Bots
  private readonly accounts = new AsyncLock()

  constructor(private readonly deps: LocalTableDependencies) {
    const { node, storage, settings, redis, log, games, effects } = deps
    this.bots = new Bots(games, settings.bots, log)
    this.journal = new JournalStore(storage, () => effects.wake(), redis && new HotCheckpoints(redis))
    this.directory = directoryIn(storage.db, async (table, owner) => {
      // Whoever asks for a table that has just been handed here waits for it, and need not ask again.
      if (owner === node && this.isIdle(table)) await this.adoption.sweep()
    })
    const challenges = challengeRandom(storage.key)
    this.host = new Host({
      node,
      game: games.all,
      bot: (view, level, game, setup) => this.bots.choose(view, level, game, challenges.forBot(setup)),
      store: this.journal,
      directory: this.directory,
      clock: wallClock,
      random: secureRandom,
      fixedRandom: challenges.forTable,
      policy: settings,
      commitEvery: settings.storage.commitEvery,
      ringSize: settings.storage.ringSize,
      mostOnlookers: settings.limits.onlookersPerTable,
      refusalOfStart: ({ game }) => closureOf(settings, game?.id),
      observe: (event) => (this.activity as EventEmitter).emit(event.type, event),
    })
    this.adoption = new Adoption({ ...deps, db: storage.db, activity: this.activity }, this)
  }

  isIdle(table: string): boolean {
    return !this.opening.has(table) && !this.host.stateOf(table)
  }

  /** Opens tables in one transaction. `conflict`: a player has a seat already, the code is in use, or `provided` said no. */
  async create<Plan extends NewTable>(plans: Plan[], provided?: Condition<Plan>): Promise<Opened[]> {
    const tables = plans.map((plan) => ({ ...plan, id: randomUUID() }))
    for (const { id } of tables) this.opening.add(id)
    try {
      await this.claim(tables, provided)
      const open = async ({ id, setup, players, startNow, sameDeal }: NewTable & { id: string }) => {
        const board = await this.host.open({ setup: { ...setup, id }, players, startNow, sameDeal }, 1)
        return isRefusal(board) ? board : { table: id }
      }
      return await Promise.all(tables.map(open))
    } catch (error) {
      if (!(error instanceof Withdrawn || isUniqueViolation(error))) throw error
      if (plans.length === 1) return [refuse('conflict')]
      // One table's conflict must not keep the others from opening.
      return (await Promise.all(plans.map((plan) => this.create([plan], provided)))).flat()
    } finally {
      for (const { id } of tables) this.opening.delete(id)
    }
  }

  sit(table: string, player: Player, requestId: string): Promise<{ table: string } | Refusal> {
    const { db } = this.deps.storage
    const { liveSeat } = db
    const seat = { accountId: player.account, tableId: table }
    return this.accounts.acquire(player.account, async () => {
      const claimed = await liveSeat.createMany({ data: { ...seat, requestId }, skipDuplicates: true })
      const isSeatedElsewhere = claimed.count === 0

      // After the claim, so that two who come at once see each other. The refusal is that of a closed table.
      const board = (await isBlockedAt(db, table, player.account))
        ? refuse('no_such_table')
        : await this.host.submit(table, { type: 'sit', player, isSeatedElsewhere })
      if (!isRefusal(board) && seatOf(board, player.account) !== undefined) return { table }
      // The step may have been stored after all. `confirmSeat` settles that later.
      if (isRefusal(board) && board.refused === 'unavailable') return board
      if (!isSeatedElsewhere) await liveSeat.deleteMany({ where: seat })
      return isRefusal(board) ? board : refuse('awaiting_approval')
    })
  }

  /** Null for a table that this node cannot read, and has voided all the same. */
  async submit(table: string, order: Order): Promise<Board<GameTypes> | Refusal | null> {
    if (order.type !== 'void' || !this.adoption.leftAlone.has(table)) return this.host.submit(table, order)
    await this.adoption.endWithoutStep(table, { kind: 'void', by: order.by }, order.reason)
    return null
  }

  /** Whether a seat holds its account. A row that is untrue, as after a crash between claim and step, is removed. */
  confirmSeat(table: string, account: string): Promise<boolean> {
    return this.accounts.acquire(account, async () => {
      const state = this.host.stateOf(table)
      if (this.opening.has(table)) return true
      if (state && seatOf(state.board, account) !== undefined) return !hasWaited(state.board)
      await this.deps.effects.drainTable(table)
      const owner = await this.directory.ownerOf(table)
      const isChangingHands = owner !== undefined && (!state || owner !== this.deps.node)
      if (isChangingHands) return true
      await this.deps.storage.db.liveSeat.deleteMany({ where: { accountId: account, tableId: table } })
      return false
    })
  }

  list(tables = this.host.tables()): TableSummary[] {
    return tables.flatMap((table) => {
      const state = this.host.stateOf(table)
      return state
        ? {
            ...summarise(this.deps.games.of(state.board), state, this.deps.node),
            setAside: this.host.whySetAside(table),
          }
        : []
    })
  }

  /** The first so many tables of a game that can be watched. */
  listWatchable(game: string, count: number): TableSummary[] {
    const boards = this.host.tables().flatMap((table) => this.host.stateOf(table)?.board ?? [])
    const watchable = boards.filter((board) => board.game?.id === game && isWatchable(board)).sort(byInterest)
    return this.list(watchable.slice(0, count).map(({ id }) => id))
  }

  async stop(): Promise<void> {
    await this.adoption.stop()
    await this.host.stop()
    await this.bots.stop()
  }

  private claim<Plan extends NewTable>(tables: (Plan & { id: string })[], provided?: Condition<Plan>): Promise<void> {
    const ownerNode = this.deps.node
    const rows = tables.map(({ id, setup: { game, mode, code } }) => ({
      id,
      game: game.id,
      gameVersion: game.version,
      mode,
      code,
      ownerNode,
    }))
    const seats = tables.flatMap(({ id: tableId, players, requestId }) =>
      players.flatMap((player) => (player ? { accountId: player.account, tableId, requestId } : [])),
    )
    return this.deps.storage.db.$transaction(async (tx) => {
      if (provided && !(await provided(tx, tables))) throw new Withdrawn()
      await tx.gameTable.createMany({ data: rows })
      await tx.liveSeat.createMany({ data: seats })
    })
  }
}
