import type { Pool } from 'pg'

/** The way to a database, embedded or not. */
export interface Connection {
  pool: Pool
  /** Starts to bound how long a query may go unanswered. It is called after the migrations, which may be slow. */
  limitQueries(): void
  close(): Promise<void>
}
