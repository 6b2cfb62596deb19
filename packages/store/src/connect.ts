import type { Duration } from '@seatkeeper/protocol'
import type { Connection } from './connection.ts'
import type { DiskSpace } from './disk-space.ts'
import { connectEmbedded } from './embedded.ts'
import type { StoreEnvironment } from './environment.ts'
import { connectPostgres } from './postgres.ts'

export interface ConnectOptions {
  timeout: Duration
  disk: DiskSpace
  /** On PostgreSQL, the schema to use whatever `DATABASE_URL` and its search path name. */
  schema?: string
  /** The built `embedded.worker`, where it does not lie beside this file. */
  worker?: string | URL
}

export function connect(
  environment: StoreEnvironment,
  { timeout, disk, schema, worker = new URL('embedded.worker.js', import.meta.url) }: ConnectOptions,
): Promise<Connection> {
  const { DATABASE_URL, DATA_DIR } = environment
  return DATABASE_URL ? connectPostgres(DATABASE_URL, timeout, schema) : connectEmbedded(DATA_DIR, disk, worker)
}
