import type { Database } from '../../platform/database/storage.ts'
import { sanctionInForce } from '../discipline/restrictions.ts'
import type { Notifier, PlayerConnection } from '../notices/notifier.ts'
import type { Tables } from './tables.ts'

export interface MissedNoticeDependencies {
  db: Database
  notifier: Notifier
  tables: Tables
}

/** A seat older than this has been found or given up. */
const callFor = 60_000

/** Redis may lose any notice. The three that matter are read again from the database. */
export class MissedNotices {
  private readonly called = new WeakMap<PlayerConnection, string>()

  constructor(private readonly deps: MissedNoticeDependencies) {}

  async catchUp(): Promise<void> {
    if (this.deps.notifier.online === 0) return
    await this.enforceSuspensions()
    await this.closeEndedLogins()
    await this.callToSeats()
  }

  private async enforceSuspensions(): Promise<void> {
    const { notifier, tables } = this.deps
    const accounts = notifier.all().map(({ identity }) => identity.account)
    const suspensions = await this.deps.db.sanction.findMany({
      where: { ...sanctionInForce(new Date()), kind: 'suspension', accountId: { in: accounts } },
    })
    for (const { accountId: account, reason } of suspensions) {
      await tables.submitAtSeat({ type: 'kick', account, reason })
      notifier.deliver({ close: { account }, code: 'suspended' })
    }
  }

  private async closeEndedLogins(): Promise<void> {
    const { notifier } = this.deps
    const connections = notifier.all()
    const logins = connections.map(({ identity }) => identity.login)
    const rows = await this.deps.db.$queryRaw<{ id: string }[]>`
      SELECT unnest(${logins}::text[]) AS id EXCEPT SELECT id FROM "Login" WHERE id = ANY(${logins})`
    const ended = new Set(rows.map(({ id }) => id))
    for (const connection of connections) if (ended.has(connection.identity.login)) connection.close('unauthenticated')
  }

  /** A player who is not told of a tournament's next table would be blamed for staying away. */
  private async callToSeats(): Promise<void> {
    const unseated = this.deps.notifier.all().flatMap(({ runner, identity }) => (runner ? [] : identity.account))
    const unasked = await this.deps.db.$queryRaw<{ accountId: string; tableId: string }[]>`
      SELECT "accountId", "tableId" FROM "LiveSeat"
      WHERE "accountId" = ANY(${unseated}) AND "requestId" IS NULL AND "createdAt" > ${new Date(Date.now() - callFor)}`
    for (const { accountId, tableId } of unasked) {
      const connections = this.deps.notifier.connectionsOf(accountId)
      if (connections.some((connection) => connection.runner || this.called.get(connection) === tableId)) continue
      for (const connection of connections) this.called.set(connection, tableId)
      this.deps.notifier.deliver({ to: accountId, notice: { type: 'seated', table: tableId } })
    }
  }
}
