import type { Hearts } from '@seatkeeper/hearts'
import type { Inspection } from '@seatkeeper/host'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import type { Board, Order, Player } from '@seatkeeper/table'
import type { Context } from '../context.ts'
import type { LiveSeat } from '../generated/prisma/client.ts'
import type { Notifier } from '../sockets/notifier.ts'
import type { NewTable, Owner } from './owner.ts'
import type { TableSummary } from './summary.ts'

/** Every live table, for the rest of the server, which need not know where one runs. */
export class Tables {
  constructor(
    private readonly context: Context,
    private readonly owner: Owner,
    private readonly notifier: Notifier,
  ) {}

  /** Why this node takes no new table now. Those who return to a running one are never turned away. */
  refusalOfNewTable(): Refusal | undefined {
    const { host, opening } = this.owner
    if (host.stalled) return refuse('unavailable')
    return host.tables().length + opening.size >= this.context.settings.limits.tables
      ? refuse('server_full')
      : undefined
  }

  /** Claims the players' seats, stores the first step, and calls the players to the table. */
  async create(plan: NewTable): Promise<{ table: string } | Refusal> {
    const created = await this.owner.create(plan)
    if (isRefusal(created)) return created
    for (const player of plan.players) if (player) this.notifier.notify(player.account, { type: 'seated', ...created })
    return created
  }

  sit(table: string, player: Player, requestId: string): Promise<{ table: string } | Refusal> {
    return this.owner.sit(table, player, requestId)
  }

  /** With no seat, the account's last penalty and rating are already in force. */
  async seatOf(accountId: string): Promise<LiveSeat | undefined> {
    const seat = await this.context.storage.db.liveSeat.findUnique({ where: { accountId } })
    return seat && (await this.owner.confirmSeat(seat.tableId, accountId)) ? seat : undefined
  }

  /** Resolves once the order's step is stored. Never call it inside a transaction. */
  submit(table: string, order: Order): Promise<Board<Hearts> | Refusal> {
    return this.owner.host.submit(table, order)
  }

  /** Gives the order to the table at which the account sits, if there is one. */
  async submitAtSeat(order: Extract<Order, { account: string }>): Promise<void> {
    const table = await this.owner.directory.tableOf(order.account)
    if (table !== undefined) await this.submit(table, order)
  }

  async list(): Promise<TableSummary[]> {
    return this.owner.list()
  }

  /** What an onlooker may see, with the latest steps after `since`. */
  async inspect(table: string, since?: number): Promise<Inspection<Hearts> | undefined> {
    return this.owner.host.inspect(table, since)
  }
}
