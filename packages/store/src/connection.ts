import type { PriorityPool } from './priority-pool.ts'

/** The way to a database, embedded or not. */
export interface Connection {
  pool: PriorityPool
  /** Where Seatkeeper's tables are. Raw SQL finds them by its search path, and Prisma must be told. */
  schema: string
  /** False behind a pooler, where the next transaction may run in another session. */
  keepsStatements: boolean
  /** Starts to bound how long a query may go unanswered. It is called after the migrations, which may be slow. */
  limitQueries(): void
  close(): Promise<void>
}

/**
 * Prisma's adapter writes times with no zone, and drops the zone of those that it reads, so every session must be in UTC.
 * These two settings are among the few that a pooler carries from one transaction to the next.
 */
export const utcSession = "SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'"
