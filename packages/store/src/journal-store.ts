import { type Entry, RefusedEntry, type Store, type Stored } from '@seatkeeper/host'
import type { GameName, GameTypes, Setup, Step, TableState } from '@seatkeeper/table'
import { DatabaseError } from 'pg'
import { batchedRows } from './batched.ts'
import type { StoreDatabase } from './database.ts'
import {
  appendEverything,
  appendSteps,
  findSteps,
  readGame,
  readJournal,
  readSteps,
  readTails,
} from './journal-statements.ts'
import { stepsIn, unpack } from './packed-journal.ts'
import { currentFormat, type Label, type SealedRow, seal, unseal } from './sealing.ts'

// JSON in PostgreSQL can hold neither NUL nor half a surrogate pair, and one such row would fail every table's batch.
function storable(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd').replace(/\p{Cs}/gu, '\ufffd') : value
}

const diskFull = '53100'
/** Bad data, a constraint, a trigger, a size limit or a damaged page. Any other SQLSTATE is about the whole database. */
const aboutOneRow = /^(09|21|22|23|27|38|39|44|54|P0|XX)/

/** Runs SQL, such as inside a transaction of the caller's. */
export type Query = <Row extends object>(text: string, values: unknown[]) => Promise<Row[]>

/** `sealed` is in base64. */
export interface CachedCheckpoint {
  seq: number
  format: number
  sealed: string
}

/** Copies of the latest checkpoints. One that is missing or stale costs only time: the journal is the truth. */
export interface CheckpointCache {
  keep(table: string, checkpoint: CachedCheckpoint, isPaused: boolean): void
  read(table: string): Promise<CachedCheckpoint | null>
}

/** The tables' journals, sealed, in the database. */
export class JournalStore<G extends GameTypes> implements Store<G> {
  /** Tables that are adopted together are read together. */
  private readonly tails = batchedRows(
    (tables) => this.database.runPrepared<SealedRow>(readTails, [tables]),
    ({ tableId }) => tableId,
  )
  private readonly query: Query = async (text, values) => (await this.database.pool.query(text, values)).rows

  constructor(
    private readonly database: StoreDatabase,
    /** Called after a batch that left effects to apply. */
    private readonly onEffects: () => void,
    private readonly hot?: CheckpointCache,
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
    const stored = (await this.loadHot(tableId).catch(() => undefined)) ?? (await this.loadCold(tableId))
    await this.nameGame(stored.checkpoint?.board ?? stored.steps[0]?.setup, this.query)
    return stored
  }

  /** The cache may remember a step that has no row: after a restore from a backup, or once the table is packed. */
  private async loadHot(tableId: string): Promise<Stored<G> | undefined> {
    const { key } = this.database
    const row = await this.hot?.read(tableId)
    if (!row) return undefined
    const label = { ...row, kind: 'checkpoint', tableId } as const
    const checkpoint = unseal<TableState<G>>(key, label, Buffer.from(row.sealed, 'base64'))
    const [its, ...steps] = await stepsIn<G>(key, await this.query(readSteps, [tableId, row.seq]))
    return its?.seq === row.seq && its.at === checkpoint.board.at ? { checkpoint, steps } : undefined
  }

  private async loadCold(tableId: string): Promise<Stored<G>> {
    const stored: Stored<G> = { checkpoint: null, steps: [] }
    for (const row of await this.tails(tableId)) {
      if (row.kind === 'packed tail') return unpack(this.database.key, row)
      if (row.kind === 'checkpoint') stored.checkpoint = unseal<TableState<G>>(this.database.key, row, row.sealed)
      else stored.steps.push(unseal<Step<G>>(this.database.key, row, row.sealed))
    }
    return stored
  }

  /** Every step of a table, for replays and timelines. Inside a transaction, pass its own `query`. */
  async loadAll(tableId: string, query = this.query): Promise<Step<G>[]> {
    const steps = await stepsIn<G>(this.database.key, await query(readJournal, [tableId]))
    await this.nameGame(steps[0]?.setup, query)
    return steps
  }

  /** No migration can change what is sealed. So a journal that names no game takes it from its table's row. */
  private async nameGame(setup: Setup<G> | undefined, query: Query): Promise<void> {
    if (setup && !setup.game) [setup.game] = await query<GameName>(readGame, [setup.id])
  }

  private toRow({ table: tableId, epoch, step, effects, checkpoint }: Entry<G>) {
    const { seq, at } = step
    const sealed = (kind: Label['kind'], value: object) =>
      seal(this.database.key, { kind, tableId, seq, format: currentFormat }, value).toString('base64')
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
      const inserted = await this.database.runFirst<{ tableId: string }>(statement, [JSON.stringify(rows)])
      this.database.disk.report(false)
      return inserted.map(({ tableId }) => tableId)
    } catch (error) {
      if (!(error instanceof DatabaseError)) throw error
      this.database.disk.report(error.code === diskFull)
      throw aboutOneRow.test(error.code ?? '') ? new RefusedEntry(error.message, { cause: error }) : error
    }
  }

  /** An owner writes one step for each `seq`, so a row under its own epoch is its earlier attempt. */
  private async storedEarlier(entries: readonly Entry<G>[]): Promise<string[]> {
    const keys = JSON.stringify(entries.map(({ table, epoch, step }) => ({ tableId: table, seq: step.seq, epoch })))
    const found = await this.database.runFirst<{ tableId: string }>(findSteps, [keys])
    return found.map(({ tableId }) => tableId)
  }
}
