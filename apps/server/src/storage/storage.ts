import type { KeyObject } from 'node:crypto'
import { PrismaPg } from '@prisma/adapter-pg'
import type { QueryResultRow } from 'pg'
import { backUpBeforeMigration } from '../backup/before-migration.ts'
import { Prisma, PrismaClient } from '../generated/prisma/client.ts'
import type { Log } from '../log.ts'
import { BoundedQueue } from '../queues/bounded-queue.ts'
import { repeat } from '../repeat.ts'
import type { Environment } from '../settings/environment.ts'
import type { Settings } from '../settings/schema.ts'
import { StartupError } from '../startup-error.ts'
import { connect } from './connect.ts'
import type { Connection } from './connection.ts'
import { DiskSpace } from './disk-space.ts'
import { databaseFolder } from './embedded.ts'
import { establishKey, findKey } from './key.ts'
import { copyLive } from './live-copy.ts'
import { appliedMigrations, ensureSchema, migrate } from './migrations.ts'
import { requireFitForNewClub } from './postgres-checks.ts'
import { tidy } from './upkeep.ts'

/** Inside `$transaction`, use only its own client: the embedded database has one connection, and this one would wait. */
export type Database = PrismaClient

export interface Statement {
  name: string
  text: string
}

type Run = <Row extends QueryResultRow>(statement: Statement, values: unknown[]) => Promise<Row[]>

export interface Storage {
  db: Database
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
  copyTo(folder: string): Promise<void>
  close(): Promise<void>
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
}

/** One transaction, so that a wrong key leaves the database as it was, unmigrated too. */
async function prepare({ pool, schema }: Connection, environment: Environment): Promise<KeyObject> {
  const client = await pool.connect()
  try {
    if (!environment.DATABASE_URL) await backUpBeforeMigration(client, environment.DATA_DIR)
    await client.query('BEGIN')
    await ensureSchema(client, schema)
    if ((await appliedMigrations(client)).length === 0) {
      await requireFitForNewClub(client, schema, await findKey(environment))
    }
    // For the migration that corrects times which were written in the database's own zone.
    await client.query(`SELECT set_config('seatkeeper.zone', reset_val, true) FROM pg_settings WHERE name = 'TimeZone'`)
    await migrate(client)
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

async function open(environment: Environment, settings: Settings['storage'], log: Log): Promise<Storage> {
  const disk = new DiskSpace(log)
  const connection = await connect(environment, settings.timeout, disk)
  const { pool, schema, keepsStatements } = connection
  // An error event that nobody hears ends the process. The pool drops a broken connection by itself.
  pool.on('error', () => {})
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn({ reason: message }, 'database connection lost')),
  )

  const key = await prepare(connection, environment).catch(async (error: unknown) => {
    await connection.close()
    throw error
  })
  connection.limitQueries()
  // Upkeep ends in a checkpoint, which would spoil a copy that is being made.
  const chores = new BoundedQueue({ atOnce: 1 })
  const stopUpkeep = environment.DATABASE_URL
    ? undefined
    : repeat('upkeep of the embedded database', settings.upkeepEvery, log, () => chores.run(() => tidy(pool)))
  const prepared = ({ name, text }: Statement, values: unknown[]) => ({
    name: keepsStatements ? name : undefined,
    text,
    values,
  })
  const adapter = new PrismaPg(pool, { schema })
  const db = new PrismaClient({ adapter, transactionOptions: { maxWait: settings.timeout } })

  return {
    db,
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
    copyTo: (folder) => chores.run(() => copyLive(pool, databaseFolder(environment.DATA_DIR), folder)),
    async close() {
      await stopUpkeep?.()
      await db.$disconnect()
      await connection.close()
    },
  }
}

/** Opens PostgreSQL at `DATABASE_URL`, or else the embedded database, and migrates it. */
export async function openStorage(environment: Environment, settings: Settings['storage'], log: Log): Promise<Storage> {
  try {
    return await open(environment, settings, log)
  } catch (error) {
    const where = environment.DATABASE_URL ? 'at DATABASE_URL' : `in ${environment.DATA_DIR}`
    throw StartupError.from(`Cannot open the database ${where}`, error)
  }
}
