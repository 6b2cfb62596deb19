import type { ClubNotice } from '@seatkeeper/api'
import { batched } from '@seatkeeper/store'
import AsyncLock from 'async-lock'
import type { PlayerConnection } from '../../club/notices/notifier.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { SeatDirectory } from '../../club/tables/directory.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { QueueTicket } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'

export interface TicketDependencies {
  node: string
  db: Database
  settings: Settings
  directory: SeatDirectory
  topics: Topics
}

interface Application {
  ticket: QueueTicket
  connection: PlayerConnection
}

/** The tickets taken through this node. Each is a row, and lives only as long as the connection that asked for it. */
export class Tickets {
  /** False if the same page is in another queue already. */
  readonly take = batched((applications: Application[]) => this.lock.acquire('rows', () => this.write(applications)))
  /** By account, with the size of the queue that each was last told. */
  private readonly holders = new Map<string, { connection: PlayerConnection; told?: number }>()
  /** Keeps `tidy` from mistaking a ticket that is being written for a stale one. */
  private readonly lock = new AsyncLock({ maxPending: Infinity })
  /** Rows may be left from before a restart, or from a write that met an outage. */
  private mayHaveStrays = true

  constructor(private readonly deps: TicketDependencies) {}

  get areNone(): boolean {
    return this.holders.size === 0 && !this.mayHaveStrays
  }

  async giveUp(account: string, connection: PlayerConnection): Promise<void> {
    if (this.holders.get(account)?.connection === connection) this.forget(account)
    await this.cancel([account]).catch((error: unknown) => {
      this.mayHaveStrays = true
      throw error
    })
  }

  async cancel(accounts: string[]): Promise<void> {
    await this.deps.db.queueTicket.deleteMany({ where: { accountId: { in: accounts } } })
    this.deps.topics.changedSoon('lobby')
  }

  /** For one whose row has gone, and who needs no telling. */
  forget(account: string): void {
    this.holders.delete(account)
    this.deps.topics.changedSoon('lobby')
  }

  tellSize({ accountId, mode }: QueueTicket, waiting: number): void {
    const holder = this.holders.get(accountId)
    if (!holder || holder.told === waiting || mode === 'tournament') return
    holder.told = waiting
    holder.connection.send({ type: 'notice', notice: { type: 'queue', mode, waiting } })
  }

  /** Cancels the tickets of those who have gone, and tells those whose ticket has. Mostly one count shows that none has. */
  tidy(): Promise<void> {
    const { node, db } = this.deps
    return this.lock.acquire('rows', async () => {
      const present = [...this.holders].filter(([, { connection }]) => this.isPresent(connection)).map(([id]) => id)
      const allAgree = async () => (await db.queueTicket.count({ where: { node } })) === present.length
      if (!this.mayHaveStrays && present.length === this.holders.size && (await allAgree())) return

      const lost = await db.$queryRaw<{ account: string }[]>`
        WITH stale AS (DELETE FROM "QueueTicket" WHERE node = ${node} AND "accountId" NOT IN (SELECT unnest(${present}::text[])))
        SELECT unnest(${[...this.holders.keys()]}::text[]) AS account
        EXCEPT (SELECT "accountId" FROM "QueueTicket" WHERE node = ${node} INTERSECT SELECT unnest(${present}::text[]))`
      this.mayHaveStrays = false
      this.deps.topics.changedSoon('lobby')
      // Another node may have made the match.
      await Promise.all(
        lost.map(async ({ account }) => this.dismiss(account, await this.deps.directory.tableOf(account))),
      )
    })
  }

  /** Asking again for the same queue keeps the place in it. */
  private async write(applications: Application[]): Promise<boolean[]> {
    const hadStrays = this.mayHaveStrays
    this.mayHaveStrays = true
    const tickets = JSON.stringify(applications.map(({ ticket }) => ticket))
    const written = await this.deps.db.$queryRaw<{ accountId: string }[]>`
      INSERT INTO "QueueTicket" AS earlier SELECT * FROM jsonb_populate_recordset(NULL::"QueueTicket", ${tickets}::jsonb)
      ON CONFLICT ("accountId") DO UPDATE
      SET game = excluded.game, mode = excluded.mode, name = excluded.name, rating = excluded.rating, "loginId" = excluded."loginId",
        page = excluded.page, node = excluded.node,
        "createdAt" = CASE WHEN (earlier.game, earlier.mode) = (excluded.game, excluded.mode) THEN earlier."createdAt" ELSE excluded."createdAt" END
      WHERE (earlier.game, earlier.mode) = (excluded.game, excluded.mode) OR earlier.page <> excluded.page
      RETURNING "accountId"`
    this.mayHaveStrays = hadStrays
    this.deps.topics.changedSoon('lobby')
    return applications.map(({ ticket: { accountId }, connection }) => {
      if (!written.some((row) => row.accountId === accountId)) return false
      if (this.holders.get(accountId)?.connection !== connection) this.dismiss(accountId)
      this.holders.set(accountId, { connection })
      return true
    })
  }

  /** A hidden page gets no allowance here: it would be dealt into a match that it cannot see. */
  private isPresent(connection: PlayerConnection): boolean {
    return !connection.dropReason && connection.silence < this.deps.settings.heartbeat.timeout
  }

  private dismiss(account: string, table?: string): void {
    const notice: ClubNotice = table ? { type: 'seated', table } : { type: 'queue_closed' }
    this.holders.get(account)?.connection.send({ type: 'notice', notice })
    this.forget(account)
  }
}
