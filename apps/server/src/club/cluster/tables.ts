import type { Inspection } from '@seatkeeper/host'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import type { Board, GameTypes, Order, Player } from '@seatkeeper/table'
import type { Database } from '../../platform/database/storage.ts'
import type { LiveSeat } from '../../platform/generated/prisma/client.ts'
import type { EventLoopLoad } from '../../platform/load/event-loop-load.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Notifier } from '../notices/notifier.ts'
import { closureOf } from '../tables/closures.ts'
import type { Condition, LocalTables, NewTable, Opened } from '../tables/local-tables.ts'
import { byInterest, type TableSummary } from '../tables/summary.ts'
import type { Membership } from './membership.ts'
import type { AnswerOf, InputOf, Peers } from './peers.ts'

export interface TablesDependencies {
  node: string
  db: Database
  settings: Settings
  localTables: LocalTables
  notifier: Notifier
  membership: Membership
  peers: Peers
  load: EventLoopLoad
}

const openedAtOnce = 8

const accountsOf = ({ players }: NewTable) => players.flatMap((player) => player?.account ?? [])

/** Every live table, for the rest of the server, which need not know where one runs. */
export class Tables {
  constructor(private readonly deps: TablesDependencies) {}

  /**
   * Why this node takes no new table now. Those who return to a running one are never turned away.
   * `game` is for a match that a player asks for, which the club may have closed.
   */
  refusalOfNewTable(game?: string): Refusal | undefined {
    const { settings, localTables, load } = this.deps
    const closure = game !== undefined && closureOf(settings, game)
    if (closure) return closure
    if (localTables.host.stalled) return refuse('unavailable')
    return this.room <= 0 || load.isTooHigh ? refuse('server_full') : undefined
  }

  /** Claims the players' seats, stores the first step, and calls the players to the table. */
  async create<Plan extends NewTable>(plan: Plan, provided?: Condition<Plan>): Promise<Opened> {
    return (await this.createAll([plan], provided))[0] ?? refuse('conflict')
  }

  /** The same for many, a few in each transaction. It stops short if the node becomes full, and so may answer for fewer. */
  async createAll<Plan extends NewTable>(plans: Plan[], provided?: Condition<Plan>): Promise<Opened[]> {
    const { localTables, notifier } = this.deps
    const batch = plans.slice(0, Math.max(1, Math.min(openedAtOnce, this.room)))
    if (batch.length === 0) return []
    await this.endWaitingMatches(batch.flatMap(accountsOf))
    const opened = await localTables.create(batch, provided)
    for (const [index, plan] of batch.entries()) {
      const result = opened[index]
      if (!result || isRefusal(result)) continue
      for (const account of accountsOf(plan)) notifier.notify(account, { type: 'seated', ...result })
    }
    if (this.refusalOfNewTable()) return opened
    return [...opened, ...(await this.createAll(plans.slice(batch.length), provided))]
  }

  async sit(table: string, player: Player, requestId: string): Promise<Opened> {
    let seated = await this.atOwner('sit', { table, player, requestId })
    if (isRefusal(seated) && seated.refused === 'already_seated') {
      // Only now is it sure that the table has a seat to give.
      await this.endWaitingMatches([player.account])
      seated = await this.atOwner('sit', { table, player, requestId })
    }
    // The account's other pages must know of the seat, to take it back if this one closes.
    if (!isRefusal(seated)) this.deps.notifier.notify(player.account, { type: 'seated', table })
    return seated
  }

  /** Frees the accounts from any match that has waited for them alone. Other seats stay as they are. */
  async endWaitingMatches(accounts: string[]): Promise<void> {
    const seats = await this.deps.db.liveSeat.findMany({ where: { accountId: { in: accounts } } })
    for (const { accountId: account, tableId: table } of seats) {
      await this.submit(table, { type: 'free_account', account })
      await this.atOwner('confirmSeat', { table, account })
    }
  }

  /** With no seat, the account's last penalty and rating are already in force. */
  async seatOf(accountId: string): Promise<LiveSeat | undefined> {
    const seat = await this.deps.localTables.directory.seatOf(accountId)
    // While the owner cannot be asked, the row stands.
    const holds = seat && (await this.atOwner('confirmSeat', { table: seat.tableId, account: accountId })) !== false
    return holds ? seat : undefined
  }

  /** Resolves once the order's step is stored. Never call it inside a transaction. */
  submit(table: string, order: Order): Promise<Board<GameTypes> | Refusal | null> {
    return this.atOwner('submit', { table, order })
  }

  /** Gives the order to the table at which the account sits, if there is one. */
  async submitAtSeat(order: Extract<Order, { account: string }>): Promise<void> {
    const table = await this.deps.localTables.directory.tableOf(order.account)
    if (table !== undefined) await this.submit(table, order)
  }

  /** All, or those named. */
  list(tables?: string[]): Promise<TableSummary[]> {
    return this.fromEveryNode('list', { tables })
  }

  /** The first so many tables of a game that can be watched. */
  async listWatchable(game: string, count: number): Promise<TableSummary[]> {
    return (await this.fromEveryNode('listWatchable', { game, count })).sort(byInterest).slice(0, count)
  }

  /** What an onlooker may see, with the latest steps after `since`. */
  async inspect(table: string, since?: number): Promise<Inspection<GameTypes> | undefined> {
    const inspection = await this.atOwner('inspect', { table, since })
    return isRefusal(inspection) ? undefined : inspection
  }

  private get room(): number {
    const { host, opening } = this.deps.localTables
    return this.deps.settings.limits.tables - host.tables().length - opening.size
  }

  /** Without the tables of a node that does not answer. */
  private async fromEveryNode<Name extends 'list' | 'listWatchable'>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<TableSummary[]> {
    const { membership, peers } = this.deps
    const nodes = new Set([this.deps.node, ...membership.live.map(({ id }) => id)])
    const lists = await Promise.all([...nodes].map((node) => peers.call(node, name, input)))
    return lists.flatMap((list: TableSummary[] | Refusal) => (isRefusal(list) ? [] : list))
  }

  /** A table that has ended has no owner, and any node can say so. */
  private async atOwner<Name extends 'sit' | 'confirmSeat' | 'submit' | 'inspect'>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<AnswerOf<Name> | Refusal> {
    const { localTables, peers } = this.deps
    const node = await localTables.directory.ownerOf(input.table)
    const answer = await peers.call(node ?? this.deps.node, name, input)
    const wasNotThere = answer === undefined || (isRefusal(answer) && answer.refused === 'no_such_table')
    const hasMoved = wasNotThere && node !== undefined && node !== (await localTables.directory.ownerOf(input.table))
    return hasMoved ? this.atOwner(name, input) : answer
  }
}
