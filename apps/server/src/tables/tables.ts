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
import type { Condition, NewTable, Opened, Owner } from './owner.ts'
import type { TableSummary } from './summary.ts'

interface Parts {
  owner: Owner
  notifier: Notifier
  membership: Membership
  peers: Peers
  load: Load
}

const openedAtOnce = 8

const accountsOf = ({ players }: NewTable) => players.flatMap((player) => player?.account ?? [])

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
    return this.room <= 0 || load.isTooHigh ? refuse('server_full') : undefined
  }

  /** Claims the players' seats, stores the first step, and calls the players to the table. */
  async create<Plan extends NewTable>(plan: Plan, provided?: Condition<Plan>): Promise<Opened> {
    return (await this.createAll([plan], provided))[0] ?? refuse('conflict')
  }

  /** The same for many, a few in each transaction. It stops short if the node becomes full, and so may answer for fewer. */
  async createAll<Plan extends NewTable>(plans: Plan[], provided?: Condition<Plan>): Promise<Opened[]> {
    const { owner, notifier } = this.parts
    const batch = plans.slice(0, Math.max(1, Math.min(openedAtOnce, this.room)))
    if (batch.length === 0) return []
    await this.endWaitingMatches(batch.flatMap(accountsOf))
    const opened = await owner.create(batch, provided)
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
    if (!isRefusal(seated)) this.parts.notifier.notify(player.account, { type: 'seated', table })
    return seated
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
    const seat = await this.parts.owner.directory.seatOf(accountId)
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

  /** All, or those named. Without the tables of a node that does not answer. */
  async list(tables?: string[]): Promise<TableSummary[]> {
    const { membership, peers } = this.parts
    const nodes = new Set([this.context.node, ...membership.live.map(({ id }) => id)])
    const lists = await Promise.all([...nodes].map((node) => peers.call(node, 'list', { tables })))
    return lists.flatMap((list) => (isRefusal(list) ? [] : list))
  }

  /** What an onlooker may see, with the latest steps after `since`. */
  async inspect(table: string, since?: number): Promise<Inspection<Hearts> | undefined> {
    const inspection = await this.atOwner('inspect', { table, since })
    return isRefusal(inspection) ? undefined : inspection
  }

  private get room(): number {
    const { host, opening } = this.parts.owner
    return this.context.settings.limits.tables - host.tables().length - opening.size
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
