import type { KeyObject } from 'node:crypto'
import { PrismaPg } from '@prisma/adapter-pg'
import type { Pool } from 'pg'
import { backUpBeforeMigration } from '../backup/before-migration.ts'
import { Prisma, PrismaClient } from '../generated/prisma/client.ts'
import type { Log } from '../log.ts'
import type { Environment } from '../settings/environment.ts'
import type { Settings } from '../settings/schema.ts'
import { StartupError } from '../startup-error.ts'
import { connect } from './connect.ts'
import { establishKey } from './key.ts'
import { migrate } from './migrations.ts'
import { scheduleUpkeep } from './upkeep.ts'

/** Inside `$transaction`, use only its own client: the embedded database has one connection, and this one would wait. */
export type Database = PrismaClient

export interface Storage {
  db: Database
  /** For the one statement that every move runs, which is worth preparing once. */
  pool: Pool
  /** Seals the journal. */
  key: KeyObject
  /** Whether the database answers now. */
  answers(): Promise<boolean>
  /** Runs `read` while the embedded database's files are whole and do not change. Every query waits meanwhile. */
  whileStill(read: () => Promise<void>): Promise<void>
  close(): Promise<void>
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
}

/** One transaction, so that a wrong key leaves the database as it was, unmigrated too. */
async function prepare(pool: Pool, environment: Environment): Promise<KeyObject> {
  const client = await pool.connect()
  try {
    if (!environment.DATABASE_URL) await backUpBeforeMigration(client, environment.DATA_DIR)
    await client.query('BEGIN')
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
  const connection = await connect(environment, settings.timeout)
  const { pool } = connection
  // An error event that nobody hears ends the process. The pool drops a broken connection by itself.
  pool.on('error', () => {})
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn({ reason: message }, 'database connection lost')),
  )

  const key = await prepare(pool, environment).catch(async (error: unknown) => {
    await connection.close()
    throw error
  })
  connection.limitQueries()
  const stopUpkeep = environment.DATABASE_URL ? undefined : scheduleUpkeep(pool, settings.upkeepEvery, log)
  const db = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: { maxWait: settings.timeout } })

  return {
    db,
    pool,
    key,
    answers: () =>
      pool.query('SELECT 1').then(
        () => true,
        () => false,
      ),
    async whileStill(read) {
      const client = await pool.connect()
      await client
        .query('CHECKPOINT')
        .then(read)
        .finally(() => client.release())
    },
    async close() {
      stopUpkeep?.()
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
