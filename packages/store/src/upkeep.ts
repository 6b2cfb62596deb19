import type { Pool } from 'pg'

/** About eight matches. Packing leaves their steps dead, and the room is not used again until they are vacuumed. */
const mostDeadSteps = 5_000

/**
 * PGlite has no background processes, so its log and its dead rows would grow for ever. Moves wait while a table is
 * vacuumed, so a round does only one: the one that has waited longest. The journal does not wait for its turn.
 */
export async function tidy(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    `(SELECT relid::regclass::text AS name FROM pg_stat_user_tables ORDER BY last_vacuum NULLS FIRST LIMIT 1)
     UNION SELECT '"Step"' WHERE pg_stat_get_dead_tuples('"Step"'::regclass) > ${mostDeadSteps}`,
  )
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`)
  await pool.query('CHECKPOINT')
}
