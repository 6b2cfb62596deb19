import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import { sanctionInForce } from '../discipline/restrictions.ts'
import type { PlayerConnection } from '../sockets/notifier.ts'

/** A seat older than this has been found or given up. */
const callFor = 60_000

/** Redis may lose any notice. The three that matter are read again from the database. */
export class LostNews {
  private readonly called = new WeakMap<PlayerConnection, string>()

  constructor(
    private readonly context: Context,
    private readonly core: Core,
  ) {}

  async catchUp(): Promise<void> {
    if (this.core.notifier.online === 0) return
    await this.enforceSuspensions()
    await this.closeEndedLogins()
    await this.callToSeats()
  }

  private async enforceSuspensions(): Promise<void> {
    const { notifier, tables } = this.core
    const accounts = notifier.all().map(({ identity }) => identity.account)
    const suspensions = await this.context.storage.db.sanction.findMany({
      where: { ...sanctionInForce(new Date()), kind: 'suspension', accountId: { in: accounts } },
    })
    for (const { accountId: account, reason } of suspensions) {
      await tables.submitAtSeat({ type: 'kick', account, reason })
      notifier.deliver({ close: { account }, code: 'suspended' })
    }
  }

  private async closeEndedLogins(): Promise<void> {
    const { notifier } = this.core
    const logins = notifier.all().map(({ identity }) => identity.login)
    const ended = await this.context.storage.db.$queryRaw<{ id: string }[]>`
      SELECT unnest(${logins}::text[]) AS id EXCEPT SELECT id FROM "Login" WHERE id = ANY(${logins})`
    notifier.deliver({ close: { logins: ended.map(({ id }) => id) }, code: 'unauthenticated' })
  }

  /** A player who is not told of a tournament's next table would be blamed for staying away. */
  private async callToSeats(): Promise<void> {
    const unasked = { requestId: null, createdAt: { gt: new Date(Date.now() - callFor) } }
    for (const { accountId, tableId } of await this.context.storage.db.liveSeat.findMany({ where: unasked })) {
      const connections = this.core.notifier.connectionsOf(accountId)
      if (connections.some((connection) => connection.runner || this.called.get(connection) === tableId)) continue
      for (const connection of connections) this.called.set(connection, tableId)
      this.core.notifier.deliver({ to: accountId, notice: { type: 'seated', table: tableId } })
    }
  }
}
