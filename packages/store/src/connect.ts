import type { Duration } from '@seatkeeper/protocol'
import type { Connection } from './connection.ts'
import type { DiskSpace } from './disk-space.ts'
import { connectEmbedded } from './embedded.ts'
import type { StoreEnvironment } from './environment.ts'
import { connectPostgres } from './postgres.ts'

export interface ConnectOptions {
  timeout: Duration
  disk: DiskSpace
  /** The built `embedded.worker`, where it does not lie beside this file. */
  worker?: string | URL
}

export function connect(
  environment: StoreEnvironment,
  { timeout, disk, worker = new URL('embedded.worker.js', import.meta.url) }: ConnectOptions,
): Promise<Connection> {
  const { DATABASE_URL, DATA_DIR } = environment
  return DATABASE_URL ? connectPostgres(DATABASE_URL, timeout) : connectEmbedded(DATA_DIR, disk, worker)
}
