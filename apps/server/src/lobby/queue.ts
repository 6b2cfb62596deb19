import { isRefusal, type Notice, type QueueMode, queueMode, type Reply, refuse } from '@seatkeeper/protocol'
import AsyncLock from 'async-lock'
import type { Context } from '../context.ts'
import type { Restrictions } from '../discipline/restrictions.ts'
import type { QueueTicket } from '../generated/prisma/client.ts'
import type { PlayerConnection } from '../sockets/notifier.ts'
import type { Asker } from '../sockets/requests.ts'
import type { Tables } from '../tables/tables.ts'
import { matchCasual, matchRanked } from './matching.ts'
import { seatedAtRandom, standardSetup } from './setup.ts'

const matchers = { casual: matchCasual, ranked: matchRanked }

/** Quick play and ranked. A ticket is a row, and lives only as long as the connection that asked for it. */
export class Queue {
  /** The tickets taken through this node, by account, with the size of the queue that each was last told. */
  private readonly holders = new Map<string, { connection: PlayerConnection; told?: number }>()
  /** Keeps a round of matching from mistaking a ticket that is being written for a stale one. */
  private readonly lock = new AsyncLock({ maxPending: Infinity })
  /** Rows may be left from before a restart, or from a deletion that met an outage. */
  private mayHaveTickets = true

  constructor(
    private readonly context: Context,
    private readonly tables: Tables,
    private readonly restrictions: Restrictions,
  ) {}

  async join({ account, connection }: Asker, mode: QueueMode): Promise<Reply> {
    const { id: accountId, name, rating, nameKey } = account
    if (mode === 'ranked' && nameKey === null) return refuse('registered_only')
    const refusal = (await this.refusalFor(accountId)) ?? this.tables.refusalOfNewTable()
    if (refusal) return refusal

    const { node, storage } = this.context
    const { login: loginId, page } = connection.identity
    const ticket = { mode, name, rating, loginId, page, node }
    return this.lock.acquire('tickets', async () => {
      const earlier = await storage.db.queueTicket.findUnique({ where: { accountId } })
      if (earlier && earlier.mode !== mode && earlier.page === page) return refuse('already_queued')
      this.mayHaveTickets = true
      const createdAt = earlier?.mode === mode ? earlier.createdAt : new Date()
      await storage.db.queueTicket.upsert({
        where: { accountId },
        create: { ...ticket, accountId, createdAt },
        update: { ...ticket, createdAt },
      })
      if (this.holders.get(accountId)?.connection !== connection) this.dismiss(accountId)
      this.holders.set(accountId, { connection })
      return {}
    })
  }

  async leave({ account, connection }: Asker): Promise<Reply> {
    if (this.holders.get(account.id)?.connection === connection) this.holders.delete(account.id)
    await this.cancel(account.id)
    return {}
  }

  /** One round. Any node that holds a ticket runs it: deleting the tickets decides who opens a table. */
  async match(): Promise<void> {
    if (!this.mayHaveTickets) return
    const tickets = await this.lock.acquire('tickets', () => this.readTickets())
    for (const mode of queueMode.options) {
      const waiting = tickets.filter((ticket) => ticket.mode === mode)
      for (const { accountId } of waiting) this.tellSize(accountId, mode, waiting.length)
      for (const group of matchers[mode](waiting, Date.now(), this.context.settings.lobby)) {
        if (this.tables.refusalOfNewTable()) return
        await this.seat(group, mode)
      }
    }
  }

  private async cancel(accountId: string): Promise<void> {
    await this.context.storage.db.queueTicket.deleteMany({ where: { accountId } })
  }

  private async refusalFor(account: string) {
    // The seat comes first: once it is free, the ban that came with leaving it is in force.
    if (await this.tables.seatOf(account)) return refuse('already_seated')
    return this.restrictions.refusalFor(account, 'matchmaking')
  }

  /** Cancels the tickets of those who have gone, and tells those whose ticket has. */
  private async readTickets(): Promise<QueueTicket[]> {
    const { node, storage } = this.context
    const rows = await storage.db.queueTicket.findMany()
    const stale = rows.filter((row) => row.node === node && !this.isPresent(row.accountId))
    if (stale.length > 0) {
      await storage.db.queueTicket.deleteMany({ where: { node, accountId: { in: stale.map((row) => row.accountId) } } })
    }
    const tickets = rows.filter((row) => !stale.includes(row))
    const held = new Set(tickets.filter((row) => row.node === node).map((row) => row.accountId))
    for (const account of this.holders.keys()) {
      if (held.has(account)) continue
      // Another node may have made the match.
      this.dismiss(account, (await storage.db.liveSeat.findUnique({ where: { accountId: account } }))?.tableId)
    }
    this.mayHaveTickets = held.size > 0
    return tickets
  }

  /** A hidden page gets no allowance here: it would be dealt into a match that it cannot see. */
  private isPresent(account: string): boolean {
    const connection = this.holders.get(account)?.connection
    if (!connection || connection.dropReason) return false
    return connection.silence < this.context.settings.heartbeat.timeout
  }

  private async seat(group: QueueTicket[], mode: QueueMode): Promise<void> {
    // A ban or a seat may have come since the ticket was taken.
    for (const { accountId } of group) if (await this.refusalFor(accountId)) return this.cancel(accountId)

    const players = group.map(({ accountId, name, loginId, page }) => {
      return { account: accountId, name, holder: { login: loginId, page } }
    })
    const created = await this.tables.create({
      setup: standardSetup(this.context.settings, mode),
      players: seatedAtRandom(players),
      startNow: true,
      provided: async (tx) => {
        const OR = group.map(({ accountId, page }) => ({ accountId, page }))
        return (await tx.queueTicket.deleteMany({ where: { mode, OR } })).count === group.length
      },
    })
    if (!isRefusal(created)) for (const { accountId } of group) this.holders.delete(accountId)
  }

  private tellSize(account: string, mode: QueueMode, waiting: number): void {
    const holder = this.holders.get(account)
    if (!holder || holder.told === waiting) return
    holder.told = waiting
    holder.connection.send({ type: 'notice', notice: { type: 'queue', mode, waiting } })
  }

  private dismiss(account: string, table?: string): void {
    const notice: Notice = table ? { type: 'seated', table } : { type: 'queue_closed' }
    this.holders.get(account)?.connection.send({ type: 'notice', notice })
    this.holders.delete(account)
  }
}
