import type { Hearts } from '@seatkeeper/hearts'
import type { Inspection } from '@seatkeeper/host'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import type { Board, Order, Player } from '@seatkeeper/table'
import type { Membership } from '../cluster/membership.ts'
import type { AnswerOf, InputOf, Peers } from '../cluster/peers.ts'
import type { Context } from '../context.ts'
import type { LiveSeat } from '../generated/prisma/client.ts'
import type { Load } from '../operations/load.ts'
import type { Notifier } from '../sockets/notifier.ts'
import type { NewTable, Owner } from './owner.ts'
import type { TableSummary } from './summary.ts'

interface Parts {
  owner: Owner
  notifier: Notifier
  membership: Membership
  peers: Peers
  load: Load
}

/** Every live table, for the rest of the server, which need not know where one runs. */
export class Tables {
  constructor(
    private readonly context: Context,
    private readonly parts: Parts,
  ) {}

  /** Why this node takes no new table now. Those who return to a running one are never turned away. */
  refusalOfNewTable(): Refusal | undefined {
    const { owner, load } = this.parts
    if (owner.host.stalled) return refuse('unavailable')
    const isFull = owner.host.tables().length + owner.opening.size >= this.context.settings.limits.tables
    return isFull || load.isTooHigh ? refuse('server_full') : undefined
  }

  /** Claims the players' seats, stores the first step, and calls the players to the table. */
  async create(plan: NewTable): Promise<{ table: string } | Refusal> {
    const { owner, notifier } = this.parts
    await this.endWaitingMatches(plan.players.flatMap((player) => player?.account ?? []))
    const created = await owner.create(plan)
    if (isRefusal(created)) return created
    for (const player of plan.players) if (player) notifier.notify(player.account, { type: 'seated', ...created })
    return created
  }

  async sit(table: string, player: Player, requestId: string): Promise<{ table: string } | Refusal> {
    const seated = await this.atOwner('sit', { table, player, requestId })
    if (!isRefusal(seated) || seated.refused !== 'already_seated') return seated
    // Only now is it sure that the table has a seat to give.
    await this.endWaitingMatches([player.account])
    return this.atOwner('sit', { table, player, requestId })
  }

  /** Frees the accounts from any match that has waited for them alone. Other seats stay as they are. */
  async endWaitingMatches(accounts: string[]): Promise<void> {
    const seats = await this.context.storage.db.liveSeat.findMany({ where: { accountId: { in: accounts } } })
    for (const { accountId: account, tableId: table } of seats) {
      await this.submit(table, { type: 'free_account', account })
      await this.atOwner('confirmSeat', { table, account })
    }
  }

  /** With no seat, the account's last penalty and rating are already in force. */
  async seatOf(accountId: string): Promise<LiveSeat | undefined> {
    const seat = await this.context.storage.db.liveSeat.findUnique({ where: { accountId } })
    // While the owner cannot be asked, the row stands.
    const holds = seat && (await this.atOwner('confirmSeat', { table: seat.tableId, account: accountId })) !== false
    return holds ? seat : undefined
  }

  /** Resolves once the order's step is stored. Never call it inside a transaction. */
  submit(table: string, order: Order): Promise<Board<Hearts> | Refusal> {
    return this.atOwner('submit', { table, order })
  }

  /** Gives the order to the table at which the account sits, if there is one. */
  async submitAtSeat(order: Extract<Order, { account: string }>): Promise<void> {
    const table = await this.parts.owner.directory.tableOf(order.account)
    if (table !== undefined) await this.submit(table, order)
  }

  /** Without the tables of a node that does not answer. */
  async list(): Promise<TableSummary[]> {
    const { membership, peers } = this.parts
    const nodes = new Set([this.context.node, ...membership.live.map(({ id }) => id)])
    const lists = await Promise.all([...nodes].map((node) => peers.call(node, 'list', {})))
    return lists.flatMap((list) => (isRefusal(list) ? [] : list))
  }

  /** What an onlooker may see, with the latest steps after `since`. */
  async inspect(table: string, since?: number): Promise<Inspection<Hearts> | undefined> {
    const inspection = await this.atOwner('inspect', { table, since })
    return isRefusal(inspection) ? undefined : inspection
  }

  /** A table that has ended has no owner, and any node can say so. */
  private async atOwner<Name extends 'sit' | 'confirmSeat' | 'submit' | 'inspect'>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<AnswerOf<Name> | Refusal> {
    const { owner, peers } = this.parts
    const node = await owner.directory.ownerOf(input.table)
    const answer = await peers.call(node ?? this.context.node, name, input)
    const wasNotThere = answer === undefined || (isRefusal(answer) && answer.refused === 'no_such_table')
    const hasMoved = wasNotThere && node !== undefined && node !== (await owner.directory.ownerOf(input.table))
    return hasMoved ? this.atOwner(name, input) : answer
  }
}
