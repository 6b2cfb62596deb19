import type { Duration } from '@seatkeeper/protocol'
import type { Environment } from '../settings/environment.ts'
import type { Connection } from './connection.ts'
import { connectEmbedded } from './embedded.ts'
import { connectPostgres } from './postgres.ts'

export async function connect({ DATABASE_URL, DATA_DIR }: Environment, timeout: Duration): Promise<Connection> {
  return DATABASE_URL ? connectPostgres(DATABASE_URL, timeout) : connectEmbedded(DATA_DIR)
}
