import type { KeyObject } from 'node:crypto'
import type { Duration } from '@seatkeeper/protocol'
import type { ClientBase, QueryResultRow } from 'pg'
import { BoundedQueue } from './bounded-queue.ts'
import { connect, type ConnectOptions } from './connect.ts'
import type { Connection } from './connection.ts'
import { DiskSpace } from './disk-space.ts'
import { databaseFolder } from './embedded.ts'
import type { StoreEnvironment, StoreLog } from './environment.ts'
import { establishKey, findKey } from './key.ts'
import { copyLive } from './live-copy.ts'
import { appliedMigrations, ensureSchema, migrate, readMigrations } from './migrations.ts'
import { ownMigrations } from './own-schema.ts'
import { requireFitForNewClub } from './postgres-checks.ts'
import { StartupError } from './startup-error.ts'
import { tidy } from './upkeep.ts'

export interface Statement {
  name: string
  text: string
}

type Run = <Row extends QueryResultRow>(statement: Statement, values: unknown[]) => Promise<Row[]>

export interface StoreDatabase extends Pick<Connection, 'pool' | 'schema'> {
  /** For the few statements that are run so often that they are worth preparing once. */
  runPrepared: Run
  /** The same, ahead of every query that is waiting. Only moves are stored this way. */
  runFirst: Run
  /** The queue in which all other queries wait for a connection. */
  queries: BoundedQueue
  disk: DiskSpace
  /** Seals the journal. */
  key: KeyObject
  /** Whether the database answers now. */
  answers(): Promise<boolean>
  /** Copies the embedded database to a new folder, while it goes on working. */
  copyTo(folder: string, signal?: AbortSignal): Promise<void>
  close(): Promise<void>
}

export interface DatabaseOptions extends Omit<ConnectOptions, 'disk'> {
  /** A folder of migrations, as Prisma lays them out. They must make the tables of `own-schema.ts`, which is the default. */
  migrations?: string
  beforeMigrating?: (client: ClientBase) => Promise<void>
  upkeepEvery: Duration
  log: StoreLog
}

/** One transaction, so that a wrong key leaves the database as it was, unmigrated too. */
async function prepare(
  { pool, schema }: Connection,
  environment: StoreEnvironment,
  options: DatabaseOptions,
): Promise<KeyObject> {
  const client = await pool.connect()
  try {
    await options.beforeMigrating?.(client)
    await client.query('BEGIN')
    await ensureSchema(client, schema)
    if ((await appliedMigrations(client)).length === 0) {
      // A schema that the caller names is no slip in DATABASE_URL, so no other is searched for this key's data.
      await requireFitForNewClub(client, schema, options.schema ? undefined : await findKey(environment))
    }
    // For the migration that corrects times which were written in the database's own zone.
    await client.query(`SELECT set_config('seatkeeper.zone', reset_val, true) FROM pg_settings WHERE name = 'TimeZone'`)
    await migrate(client, options.migrations ? await readMigrations(options.migrations) : ownMigrations)
    const key = await establishKey(client, environment)
    await client.query('COMMIT')
    return key
  } catch (error) {
    await client.query('ROLLBACK')
    throw error
  } finally {
    client.release()
  }
}

async function open(environment: StoreEnvironment, options: DatabaseOptions): Promise<StoreDatabase> {
  const { log } = options
  const disk = new DiskSpace(log)
  const connection = await connect(environment, { ...options, disk })
  const { pool, schema, keepsStatements } = connection
  // An error event that nobody hears ends the process. The pool drops a broken connection by itself.
  pool.on('error', () => {})
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn({ reason: message }, 'database connection lost')),
  )

  const key = await prepare(connection, environment, options).catch(async (error: unknown) => {
    await connection.close()
    throw error
  })
  connection.limitQueries()
  // Upkeep ends in a checkpoint, which would spoil a copy that is being made.
  const chores = new BoundedQueue({ atOnce: 1 })
  const keepUp = () => {
    if (chores.waiting > 0) return
    chores.run(() => tidy(pool)).catch((err: unknown) => log.error({ err }, 'upkeep of the embedded database failed'))
  }
  const upkeep = environment.DATABASE_URL ? undefined : setInterval(keepUp, options.upkeepEvery)
  const prepared = ({ name, text }: Statement, values: unknown[]) => ({
    name: keepsStatements ? name : undefined,
    text,
    values,
  })

  return {
    pool,
    schema,
    runPrepared: async (statement, values) => (await pool.query(prepared(statement, values))).rows,
    runFirst: (statement, values) => pool.queryFirst(prepared(statement, values)),
    queries: pool.turns,
    disk,
    key,
    answers: async () =>
      !disk.isFull &&
      pool.query('SELECT 1').then(
        () => true,
        () => false,
      ),
    copyTo: (folder, signal) => chores.run(() => copyLive(pool, databaseFolder(environment.DATA_DIR), folder, signal)),
    async close() {
      clearInterval(upkeep)
      await chores.run(async () => {})
      await connection.close()
    },
  }
}

/** Opens PostgreSQL at `DATABASE_URL`, or else the embedded database, and migrates it. */
export async function openDatabase(environment: StoreEnvironment, options: DatabaseOptions): Promise<StoreDatabase> {
  try {
    return await open(environment, options)
  } catch (error) {
    const where = environment.DATABASE_URL ? 'at DATABASE_URL' : `in ${environment.DATA_DIR}`
    throw StartupError.from(`Cannot open the database ${where}`, error)
  }
}
