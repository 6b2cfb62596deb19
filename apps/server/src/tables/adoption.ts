import type { Effect, Ending } from '@seatkeeper/table'
import { Coalesced } from '../coalesced.ts'
import type { Context } from '../context.ts'
import { type GameTable, Prisma } from '../generated/prisma/client.ts'
import type { Effects } from './effects.ts'
import type { Owner } from './owner.ts'

type Cause = 'restart' | 'failover'
type Adopted = Pick<GameTable, 'id' | 'epoch' | 'mode'>

const adoptedAtOnce = 50

/** Makes sure that every live table that the database gives to this node is running here, and that no other is. */
export class Adoption {
  /** Why each table last threw, until it has left the host. */
  private readonly errors = new Map<string, string>()
  private readonly broken = new Map<string, string>()
  private readonly sweeps = new Coalesced()
  private stopped = false

  constructor(
    private readonly context: Context,
    private readonly owner: Owner,
    private readonly effects: Effects,
  ) {
    owner.activity.on('error', ({ table, error }) => {
      if (table && !this.errors.has(table)) this.errors.set(table, String(error))
    })
    owner.activity.on('gone', ({ table, why }) => {
      if (why === 'broken') this.broken.set(table, this.errors.get(table) ?? why)
      this.errors.delete(table)
    })
  }

  /** At the start that is all of them. Later it is those handed here, or one whose creation met an outage. */
  sweep(cause: Cause = this.context.environment.NODE_URL ? 'failover' : 'restart'): Promise<void> {
    return this.sweeps.run(() => this.adoptOwn(cause))
  }

  async stop(): Promise<void> {
    this.stopped = true
    await this.sweeps.settled
  }

  private async adoptOwn(cause: Cause): Promise<void> {
    if (this.stopped) return
    const { node, storage } = this.context

    const running = this.owner.host.tables()
    // As one array: thousands of rows through Prisma would hold up moves at every sweep.
    const [owned] = await storage.db.$queryRaw<{ ids: string[] | null }[]>`
      SELECT array_agg(id) AS ids FROM "GameTable" WHERE "ownerNode" = ${node} AND status IN ('waiting', 'playing')`
    const ids = new Set(owned?.ids)
    // A quiet table would not find out by itself that it has been given away.
    for (const table of running) if (!ids.has(table)) this.owner.host.release(table)

    const idle = [...ids].filter((id) => this.owner.isIdle(id))
    for (let next = 0; next < idle.length; next += adoptedAtOnce) {
      // Raising the epoch comes first, so that no former owner can add to the journal once it has been read.
      const rows = await this.raiseEpochs(idle.slice(next, next + adoptedAtOnce))
      await Promise.all(rows.map((row) => this.adopt(row, cause)))
    }
    // A former owner may have left effects behind.
    this.effects.wake()
  }

  /** Waiting for one row while holding others could deadlock with the effects, so busy rows are waited for singly. */
  private async raiseEpochs(ids: string[]): Promise<Adopted[]> {
    const { node, storage } = this.context
    const raise = (some: string[], whenBusy: Prisma.Sql) => storage.db.$queryRaw<Adopted[]>`
      UPDATE "GameTable" SET epoch = epoch + 1 WHERE id IN (
        SELECT id FROM "GameTable" WHERE id = ANY(${some}) AND "ownerNode" = ${node} AND status IN ('waiting', 'playing')
        FOR UPDATE ${whenBusy}
      ) RETURNING id, epoch, mode::text`
    const rows = await raise(ids, Prisma.sql`SKIP LOCKED`)
    for (const id of ids) if (!rows.some((row) => row.id === id)) rows.push(...(await raise([id], Prisma.empty)))
    return rows
  }

  private async adopt(row: Adopted, cause: Cause): Promise<void> {
    const { id, epoch } = row
    if (!this.broken.has(id) && (await this.owner.host.adopt(id, epoch, cause))) return
    const reason = this.broken.get(id)
    await this.endWithoutStep(row, reason ? { kind: 'void', by: 'error' } : { kind: 'closed' }, reason ?? null)
    this.broken.delete(id)
  }

  /** For a table that never got its first step, or can take no more. */
  private async endWithoutStep({ id, mode }: Adopted, ending: Ending, reason: string | null): Promise<void> {
    const { storage, settings } = this.context
    const ended: Effect = { type: 'ended', mode, ending, reason, rules: { rating: settings.rating }, players: [] }
    const effects = [ended] as unknown as Prisma.InputJsonArray
    await storage.db.pendingEffect.create({ data: { tableId: id, seq: 0, at: new Date(), effects } })
    await this.effects.drain()
  }
}
