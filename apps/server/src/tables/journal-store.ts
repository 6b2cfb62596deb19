import { type Entry, RefusedEntry, type Store, type Stored } from '@seatkeeper/host'
import type { GameTypes, Step, TableState } from '@seatkeeper/table'
import { DatabaseError } from 'pg'
import type { HotCheckpoints } from '../cluster/hot-checkpoints.ts'
import { batchedRows } from '../queues/batched.ts'
import { currentFormat, type Label, seal, unseal } from '../storage/sealing.ts'
import type { Storage } from '../storage/storage.ts'
import type { Transaction } from '../storage/work.ts'
import { appendEverything, appendSteps, findSteps, readTails } from './journal-statements.ts'

// JSON in PostgreSQL can hold neither NUL nor half a surrogate pair, and one such row would fail every table's batch.
function storable(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd').replace(/\p{Cs}/gu, '\ufffd') : value
}

const diskFull = '53100'
/** Bad data, a constraint, a trigger, a size limit or a damaged page. Any other SQLSTATE is about the whole database. */
const aboutOneRow = /^(09|21|22|23|27|38|39|44|54|P0|XX)/

type SealedRow = Label & { sealed: Buffer }

/** The tables' journals, sealed, in the database. */
export class JournalStore<G extends GameTypes> implements Store<G> {
  /** Tables that are adopted together are read together. */
  private readonly tails = batchedRows(
    (tables) => this.storage.runPrepared<SealedRow>(readTails, [tables]),
    ({ tableId }) => tableId,
  )

  constructor(
    private readonly storage: Pick<Storage, 'db' | 'runPrepared' | 'runFirst' | 'disk' | 'key'>,
    /** Called after a batch that left effects to apply. */
    private readonly onEffects: () => void,
    private readonly hot?: HotCheckpoints,
  ) {}

  async append(entries: readonly Entry<G>[]): Promise<ReadonlySet<string>> {
    const rows = entries.map((entry) => this.toRow(entry))
    const stored = new Set(await this.insert(rows))
    for (const [index, { tableId, seq, checkpoint: sealed }] of rows.entries()) {
      if (!sealed || !stored.has(tableId)) continue
      this.hot?.keep(tableId, { seq, format: currentFormat, sealed }, !!entries[index]?.checkpoint?.board.clock.pause)
    }
    const rest = entries.filter(({ table }) => !stored.has(table))
    if (rest.length > 0) for (const table of await this.storedEarlier(rest)) stored.add(table)
    if (entries.some(({ table, effects }) => effects.length > 0 && stored.has(table))) this.onEffects()
    return stored
  }

  async load(tableId: string): Promise<Stored<G>> {
    return (await this.loadHot(tableId).catch(() => undefined)) ?? this.loadCold(tableId)
  }

  /** After a restore from a backup, Redis may remember steps that the journal does not have. */
  private async loadHot(tableId: string): Promise<Stored<G> | undefined> {
    const { key, db } = this.storage
    const row = await this.hot?.read(tableId)
    if (!row) return undefined
    const label = { ...row, kind: 'checkpoint', tableId } as const
    const checkpoint = unseal<TableState<G>>(key, label, Buffer.from(row.sealed, 'base64'))
    const [its, ...steps] = await this.stepsFrom(db, tableId, row.seq)
    return its?.seq === row.seq && its.at === checkpoint.board.at ? { checkpoint, steps } : undefined
  }

  private async loadCold(tableId: string): Promise<Stored<G>> {
    const stored: Stored<G> = { checkpoint: null, steps: [] }
    for (const row of await this.tails(tableId)) {
      if (row.kind === 'checkpoint') stored.checkpoint = unseal<TableState<G>>(this.storage.key, row, row.sealed)
      else stored.steps.push(unseal<Step<G>>(this.storage.key, row, row.sealed))
    }
    return stored
  }

  /** Every step of a table, for replays and timelines. Inside a transaction, pass its client. */
  loadAll(tableId: string, db: Transaction = this.storage.db): Promise<Step<G>[]> {
    return this.stepsFrom(db, tableId, 0)
  }

  private async stepsFrom(db: Transaction, tableId: string, seq: number): Promise<Step<G>[]> {
    const rows = await db.step.findMany({ where: { tableId, seq: { gte: seq } }, orderBy: { seq: 'asc' } })
    return rows.map((row) => unseal<Step<G>>(this.storage.key, { kind: 'step', ...row }, row.sealed))
  }

  private toRow({ table: tableId, epoch, step, effects, checkpoint }: Entry<G>) {
    const { seq, at } = step
    const sealed = (kind: Label['kind'], value: object) =>
      seal(this.storage.key, { kind, tableId, seq, format: currentFormat }, value).toString('base64')
    return {
      tableId,
      seq,
      epoch,
      at,
      step: sealed('step', step),
      effects: effects.length > 0 ? JSON.stringify(effects, storable) : undefined,
      checkpoint: checkpoint && sealed('checkpoint', checkpoint),
    }
  }

  private async insert(rows: ReturnType<typeof this.toRow>[]): Promise<string[]> {
    const statement = rows.some(({ effects, checkpoint }) => effects ?? checkpoint) ? appendEverything : appendSteps
    try {
      const inserted = await this.storage.runFirst<{ tableId: string }>(statement, [JSON.stringify(rows)])
      this.storage.disk.report(false)
      return inserted.map(({ tableId }) => tableId)
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error
      this.storage.disk.report(error.code === diskFull)
      throw aboutOneRow.test(error.code ?? '') ? new RefusedEntry(error.message, { cause: error }) : error
    }
  }

  /** An owner writes one step for each `seq`, so a row under its own epoch is its earlier attempt. */
  private async storedEarlier(entries: readonly Entry<G>[]): Promise<string[]> {
    const keys = JSON.stringify(entries.map(({ table, epoch, step }) => ({ tableId: table, seq: step.seq, epoch })))
    const found = await this.storage.runFirst<{ tableId: string }>(findSteps, [keys])
    return found.map(({ tableId }) => tableId)
  }
}
