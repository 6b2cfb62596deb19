import { PrismaPg } from '@prisma/adapter-pg'
import { type DatabaseOptions, openDatabase, type StoreDatabase } from '@seatkeeper/store'
import { Prisma, PrismaClient } from '../generated/prisma/client.ts'
import type { Log } from '../process/log.ts'
import { migrationsFolder, workerFile } from '../process/paths.ts'
import type { Environment } from '../settings/environment.ts'
import type { Settings } from '../settings/schema.ts'

/** Inside `$transaction`, use only its own client: the embedded database has one connection, and this one would wait. */
export type Database = PrismaClient

/** The store's database, with Prisma on the same pool for the club's own tables. */
export interface Storage extends StoreDatabase {
  db: Database
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'
}

export async function openStorage(
  environment: Environment,
  { timeout, upkeepEvery }: Settings['storage'],
  log: Log,
  beforeMigrating?: DatabaseOptions['beforeMigrating'],
): Promise<Storage> {
  const files = { migrations: migrationsFolder, worker: workerFile('embedded') }
  const database = await openDatabase(environment, { ...files, timeout, upkeepEvery, log, beforeMigrating })
  const adapter = new PrismaPg(database.pool, { schema: database.schema })
  const db = new PrismaClient({ adapter, transactionOptions: { maxWait: timeout } })
  return { ...database, db, close: () => db.$disconnect().then(() => database.close()) }
}
