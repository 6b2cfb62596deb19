import type { Cancel, Duration } from '@seatkeeper/protocol'
import type { Pool } from 'pg'
import type { Log } from '../log.ts'

/** Moves wait while a table is vacuumed, so a round does only one: the one that has waited longest. */
async function tidy(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    `SELECT relid::regclass::text AS name FROM pg_stat_user_tables ORDER BY last_vacuum NULLS FIRST LIMIT 1`,
  )
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`)
  await pool.query('CHECKPOINT')
}

/** PGlite has no background processes, so its log and its dead rows would grow for ever. */
export function scheduleUpkeep(pool: Pool, every: Duration, log: Log): Cancel {
  const timer = setInterval(() => {
    tidy(pool).catch((err: unknown) => log.warn({ err }, 'upkeep of the embedded database failed'))
  }, every)
  return () => clearInterval(timer)
}
