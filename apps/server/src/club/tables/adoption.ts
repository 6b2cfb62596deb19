import { setTimeout as delay } from 'node:timers/promises'
import type { Host } from '@seatkeeper/host'
import type { Instant } from '@seatkeeper/protocol'
import { type Effect, type Ending, type GameTypes, players } from '@seatkeeper/table'
import type { Database } from '../../platform/database/storage.ts'
import { type GameTable, Prisma } from '../../platform/generated/prisma/client.ts'
import { Coalesced } from '../../platform/process/coalesced.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Activity } from './activity.ts'
import type { Effects } from './effects.ts'
import { isLiveSql } from './records.ts'

export interface AdoptionDependencies {
  node: string
  db: Database
  settings: Settings
  environment: Environment
  effects: Effects
  activity: Activity
}

type Cause = 'restart' | 'failover'
type Adopted = Pick<GameTable, 'id' | 'epoch'>

const adoptedAtOnce = 50
const mostRounds = 20
const betweenRounds = 10

/** Makes sure that every live table that the database gives to this node is running here, and that no other is. */
export class Adoption {
  /** Why each table last threw, until it has left the host. */
  private readonly errors = new Map<string, string>()
  private readonly broken = new Map<string, string>()
  /** The tables here whose game, version or format this node does not know. */
  readonly leftAlone = new Map<string, { reason: string; at: Instant }>()
  private readonly sweeps = new Coalesced()
  private stopped = false

  constructor(
    private readonly deps: AdoptionDependencies,
    private readonly tables: { host: Host<GameTypes>; isIdle(table: string): boolean },
  ) {
    deps.activity.on('error', ({ table, error }) => {
      if (table && !this.errors.has(table)) this.errors.set(table, String(error))
    })
    deps.activity.on('left_alone', ({ table, reason }) => this.leftAlone.set(table, { reason, at: Date.now() }))
    deps.activity.on('gone', ({ table, why }) => {
      if (why === 'broken') this.broken.set(table, this.errors.get(table) ?? why)
      this.errors.delete(table)
    })
  }

  /** At the start that is all of them. Later it is those handed here, or one whose creation met an outage. */
  sweep(cause: Cause = this.deps.environment.NODE_URL ? 'failover' : 'restart'): Promise<void> {
    return this.sweeps.run(() => this.adoptOwn(cause))
  }

  /** The regular sweep. One for a table that has just been asked for must not put it back to sleep. */
  async tidy(): Promise<void> {
    await this.markDormant()
    await this.sweep()
  }

  async stop(): Promise<void> {
    this.stopped = true
    await this.sweeps.settled
  }

  /** A row that is still busy after the last round is left to the next sweep. */
  private async adoptOwn(cause: Cause): Promise<void> {
    for (let round = 0; round < mostRounds && !this.stopped; round++) {
      if (round > 0) await delay(betweenRounds)
      if (await this.adoptFree(cause)) break
    }
    // A former owner may have left effects behind.
    this.deps.effects.wake()
  }

  /** Says whether that was all of them. */
  private async adoptFree(cause: Cause): Promise<boolean> {
    const { node, db } = this.deps
    const isOwn = Prisma.sql`
      "ownerNode" = ${node} AND ${isLiveSql} AND ("dormantUntil" IS NULL OR "dormantUntil" <= ${new Date()})`
    const running = this.tables.host.tables()
    // As one array: thousands of rows through Prisma would hold up moves at every sweep.
    const [owned] = await db.$queryRaw<{ ids: string[] | null }[]>`
      SELECT array_agg(id) AS ids FROM "GameTable" WHERE ${isOwn}`
    const ids = new Set(owned?.ids)
    // A quiet table would not find out by itself that it has been given away.
    for (const table of running) if (!ids.has(table)) this.tables.host.release(table)
    for (const table of this.leftAlone.keys()) if (!ids.has(table)) this.leftAlone.delete(table)

    const idle = [...ids].filter((id) => this.tables.isIdle(id) && !this.leftAlone.has(id))
    let adopted = 0
    for (let next = 0; next < idle.length; next += adoptedAtOnce) {
      // Raising the epoch comes first, so that no former owner can add to the journal once it has been read.
      // Waiting for a busy row would hold up the others, and could deadlock with the effects.
      const rows = await db.$queryRaw<Adopted[]>`
        UPDATE "GameTable" SET epoch = epoch + 1, "dormantUntil" = NULL WHERE id IN (
          SELECT id FROM "GameTable" WHERE id = ANY(${idle.slice(next, next + adoptedAtOnce)}) AND ${isOwn}
          FOR UPDATE SKIP LOCKED
        ) RETURNING id, epoch`
      await Promise.all(rows.map((row) => this.adopt(row, cause)))
      adopted += rows.length
    }
    return adopted === idle.length
  }

  /** A match that has long waited for its one human leaves memory, until someone asks for it or its time is up. */
  private async markDormant(): Promise<void> {
    const { host } = this.tables
    for (const id of host.tables()) {
      const board = host.stateOf(id)?.board
      if (board?.clock.pause?.by !== 'alone' || players(board).some(({ human }) => human.presence.kind === 'here'))
        continue
      const { since } = board.clock.pause
      const { aloneInMemory, aloneKept } = board.rules.table
      if (Date.now() < since + aloneInMemory) continue
      await this.deps.db.gameTable.updateMany({
        where: { id },
        data: { dormantUntil: new Date(since + aloneKept) },
      })
    }
  }

  private async adopt({ id, epoch }: Adopted, cause: Cause): Promise<void> {
    if (!this.broken.has(id) && (await this.tables.host.adopt(id, epoch, cause))) return
    if (this.leftAlone.has(id)) return
    const reason = this.broken.get(id)
    await this.endWithoutStep(id, reason ? { kind: 'void', by: 'error' } : { kind: 'closed' }, reason ?? null)
    this.broken.delete(id)
  }

  /** For a table that never got its first step, or can take no more. */
  async endWithoutStep(id: string, ending: Ending, reason: string | null): Promise<void> {
    const { db, settings } = this.deps
    const { mode } = await db.gameTable.findUniqueOrThrow({ where: { id } })
    const ended: Effect = { type: 'ended', mode, ending, reason, rules: { rating: settings.rating }, players: [] }
    const effects = [ended] as unknown as Prisma.InputJsonArray
    await db.pendingEffect.create({ data: { tableId: id, seq: 0, at: new Date(), effects } })
    await this.deps.effects.drain()
    this.leftAlone.delete(id)
  }
}
