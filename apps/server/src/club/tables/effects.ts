import { type Cancel, wallClock } from '@seatkeeper/protocol'
import type { Effect } from '@seatkeeper/table'
import type { Storage } from '../../platform/database/storage.ts'
import { transact, type UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { PendingEffect } from '../../platform/generated/prisma/client.ts'
import { Coalesced } from '../../platform/process/coalesced.ts'
import type { Log } from '../../platform/process/log.ts'

export interface EffectDependencies {
  storage: Storage
  log: Log
}

/** `at` is the instant of the step that caused the effect. */
export type EffectWork = UnitOfWork & { table: string; seq: number }
export type EffectHandler = (effect: Effect, work: EffectWork) => Promise<unknown>

// On the embedded database, moves wait for the length of a transaction.
const stepsInOneTransaction = 32
const retryAfter = 1_000
const longestFailure = 500

const effectsOf = ({ effects }: PendingEffect) => effects as unknown as Effect[]

/** Most effects share their statements. An ending or an abandon takes several of its own, and so ends a transaction. */
function inTransactions(rows: PendingEffect[]): PendingEffect[][] {
  const end = 1 + rows.findIndex((row) => effectsOf(row).some(({ type }) => type === 'ended' || type === 'abandon'))
  return end === 0 || end === rows.length ? [rows] : [rows.slice(0, end), ...inTransactions(rows.slice(end))]
}

/** Applies what steps cause outside their tables. A step's row is deleted in the same transaction, so exactly once. */
export class Effects {
  private readonly handlers: EffectHandler[] = []
  private readonly passes = new Coalesced()
  private cancelRetry: Cancel | undefined
  private stopped = false

  constructor(private readonly deps: EffectDependencies) {}

  /** Each effect goes to the handlers in the order in which they were added. */
  handle(handler: EffectHandler): void {
    this.handlers.push(handler)
  }

  /** Resolves once all that is stored by now has been applied. */
  drain(): Promise<void> {
    const pass = this.passes.run(() => this.applyAll())
    pass.catch(() => this.retrySoon())
    return pass
  }

  /** The same for one table, without waiting for the others' backlog. */
  drainTable(table: string): Promise<void> {
    return this.applyAll(table)
  }

  wake(): void {
    void this.drain()
  }

  async stop(): Promise<void> {
    this.stopped = true
    this.cancelRetry?.()
    await this.passes.settled
  }

  private retrySoon(): void {
    this.cancelRetry?.()
    if (!this.stopped) this.cancelRetry = wallClock.after(retryAfter, () => this.wake())
  }

  private async applyAll(only?: string): Promise<void> {
    const heldBack: string[] = []
    while (!this.stopped) {
      const rows = await this.deps.storage.db.pendingEffect.findMany({
        where: { tableId: { equals: only, notIn: heldBack } },
        orderBy: { id: 'asc' },
        take: stepsInOneTransaction,
      })
      if (rows.length === 0) break
      for (const group of inTransactions(rows)) {
        const free = group.filter(({ tableId }) => !heldBack.includes(tableId))
        await this.apply(free).catch(() => this.applyOneByOne(free, heldBack))
      }
    }
    if (heldBack.length > 0) this.retrySoon()
  }

  /** A step whose effects throw holds back its own table's later ones, and nobody else's. */
  private async applyOneByOne(rows: PendingEffect[], heldBack: string[]): Promise<void> {
    const { storage, log } = this.deps
    for (const row of rows) {
      if (heldBack.includes(row.tableId)) continue
      await this.apply([row]).catch(async (error: unknown) => {
        if (!(await storage.answers())) throw error
        heldBack.push(row.tableId)
        // Prisma's messages begin with the call that failed, and end with the reason.
        const failure = String(error).trim().split('\n').at(-1)?.slice(0, longestFailure)
        if (row.failure !== null) return
        log.error({ err: error, table: row.tableId, seq: row.seq }, "a step's effects failed, and will be tried again")
        await storage.db.pendingEffect.updateMany({ where: { id: row.id }, data: { failure } })
      })
    }
  }

  private apply(rows: PendingEffect[]): Promise<void> {
    return transact(this.deps.storage.db, Date.now(), async (work) => {
      // Another node that is applying a row holds its lock, and leaves nothing to delete.
      const deleted = await work.tx.$queryRaw<{ id: bigint }[]>`
        DELETE FROM "PendingEffect" WHERE id = ANY(${rows.map(({ id }) => id)}) RETURNING id`
      for (const row of rows) {
        const { tableId: table, seq, at } = row
        if (!deleted.some(({ id }) => id === row.id)) continue
        for (const effect of effectsOf(row)) {
          for (const handler of this.handlers) await handler(effect, { ...work, at: at.getTime(), table, seq })
        }
      }
    })
  }
}
