import type { Duration } from '@seatkeeper/protocol'
import type { Environment } from '../settings/environment.ts'
import type { Connection } from './connection.ts'
import type { DiskSpace } from './disk-space.ts'
import { connectEmbedded } from './embedded.ts'
import { connectPostgres } from './postgres.ts'

export function connect(environment: Environment, timeout: Duration, disk: DiskSpace): Promise<Connection> {
  const { DATABASE_URL, DATA_DIR } = environment
  return DATABASE_URL ? connectPostgres(DATABASE_URL, timeout) : connectEmbedded(DATA_DIR, disk)
}
