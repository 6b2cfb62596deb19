import type { Socket } from 'node:net'
import type { Duration } from '@seatkeeper/protocol'
import pg from 'pg'
import type { Connection } from './connection.ts'

const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket

export function connectPostgres(url: string, timeout: Duration): Connection {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: timeout,
    // Frees the locks of a transaction whose connection was given up on.
    idle_in_transaction_session_timeout: 2 * timeout,
    keepAlive: true,
  })

  // The driver's own query timeout keeps the connection. It could go back to the pool inside a transaction, and
  // later writes would be acknowledged but never committed. So a silent connection is destroyed instead.
  pool.on('connect', (client) => {
    const socket = socketOf(client)
    socket.on('timeout', () => socket.destroy(new Error(`The database was silent for ${timeout} ms`)))
  })
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0))

  return {
    pool,
    limitQueries: () => pool.on('acquire', (client) => socketOf(client).setTimeout(timeout)),
    close: () => pool.end(),
  }
}
