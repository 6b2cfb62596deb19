import type { Socket } from 'node:net'
import type { Duration } from '@seatkeeper/protocol'
import pg, { escapeIdentifier } from 'pg'
import { type Connection, utcSession } from './connection.ts'
import { readPostgresUrl } from './postgres-url.ts'
import { PriorityPool } from './priority-pool.ts'
import { StartupError } from './startup-error.ts'

const connections = 10
const keptForMoves = 2

interface Session {
  /** A pooler gives its clients a process id of its own making. */
  isPooled: boolean
  /** Where a new table would go. */
  current: string | null
  /** Where the search path finds Seatkeeper's tables, if it does. */
  existing: string | null
}

const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket

async function describeSession(config: pg.ClientConfig): Promise<Session> {
  const client = new pg.Client(config).on('error', () => {})
  try {
    await client.connect()
    const { rows } = await client.query(
      `SELECT pg_backend_pid() <> $1 AS "isPooled", current_schema() AS current, (
         SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
         WHERE pg_class.oid = to_regclass('"KeyCheck"')) AS existing`,
      [Reflect.get(client, 'processID')],
    )
    return rows[0]
  } finally {
    await client.end()
  }
}

/** The first way that the server accepts. If none is, the failure that says most. */
async function findWayIn(configs: pg.ClientConfig[]): Promise<{ config: pg.ClientConfig; session: Session }> {
  const failures: unknown[] = []
  for (const config of configs) {
    try {
      return { config, session: await describeSession(config) }
    } catch (error) {
      failures.push(error)
    }
  }
  throw failures.find((error) => error instanceof pg.DatabaseError) ?? failures.at(-1)
}

export async function connectPostgres(url: string, timeout: Duration, ownSchema?: string): Promise<Connection> {
  const target = readPostgresUrl(url)
  const limits = { connectionTimeoutMillis: timeout, keepAlive: true }
  const { config, session } = await findWayIn(target.configs.map((given) => ({ ...given, ...limits })))
  const schema = ownSchema ?? target.schema ?? session.existing ?? session.current
  if (schema === null) {
    throw new StartupError(
      'The search_path of DATABASE_URL names no schema that exists. Create it, or add ?schema=NAME.',
    )
  }

  const setUp = [utcSession]
  if (!session.isPooled) {
    // The timeout frees the locks of a transaction whose connection was given up on.
    setUp.push(
      `SET search_path = ${escapeIdentifier(schema)}`,
      `SET idle_in_transaction_session_timeout = ${2 * timeout}`,
    )
  } else if (schema !== session.current) {
    throw new StartupError(
      `DATABASE_URL leads to a pooler, which cannot switch a session to the schema ${schema}. ` +
        `Create that schema, run ALTER ROLE ${config.user} SET search_path = ${escapeIdentifier(schema)}, and restart the pooler.`,
    )
  }
  const pool = new PriorityPool(
    { ...config, max: connections, verify: (client, done) => client.query(setUp.join('; '), done) },
    { atOnce: connections - keptForMoves, longestWait: timeout },
  )

  // The driver's own query timeout keeps the connection. It could go back to the pool inside a transaction, and
  // later writes would be acknowledged but never committed. So a silent connection is destroyed instead.
  pool.on('connect', (client) => {
    const socket = socketOf(client)
    socket.on('timeout', () => socket.destroy(new Error(`The database was silent for ${timeout} ms`)))
  })
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0))

  return {
    pool,
    schema,
    keepsStatements: !session.isPooled,
    limitQueries: () => pool.on('acquire', (client) => socketOf(client).setTimeout(timeout)),
    close: () => pool.end(),
  }
}
