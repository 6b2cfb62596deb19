import type { Effect } from '@seatkeeper/table'
import type { Pool, PoolClient } from 'pg'

/** The effects of one step. */
export interface PendingStep {
  id: string
  tableId: string
  /** The id of the table's game. */
  game: string
  seq: number
  at: Date
  effects: Effect[]
}

export interface Write {
  text: string
  values?: unknown[]
}

const readAtOnce = 32

/** The store's sessions look only in its own schema. The user's statements get their usual path, and cannot change ours. */
async function asUser<Result>(client: PoolClient, run: () => Promise<Result>): Promise<Result> {
  const { rows } = await client.query<{ path: string }>(`SELECT current_setting('search_path') AS path`)
  await client.query('SET LOCAL search_path TO DEFAULT')
  const result = await run()
  await client.query(`SELECT set_config('search_path', $1, false)`, [rows[0]?.path])
  return result
}

async function inTransaction<Result>(pool: Pool, run: (client: PoolClient) => Promise<Result>): Promise<Result> {
  const client = await pool.connect()
  try {
    await client.query('BEGIN')
    const result = await run(client)
    await client.query('COMMIT')
    client.release()
    return result
  } catch (error) {
    // A connection that cannot roll back must not be used again.
    await client.query('ROLLBACK').then(
      () => client.release(),
      () => client.release(true),
    )
    throw error
  }
}

/** Runs one statement among the user's own tables. */
export function queryOutside<Row extends object>(pool: Pool, { text, values }: Write): Promise<Row[]> {
  return inTransaction(pool, (client) => asUser(client, async () => (await client.query<Row>(text, values)).rows))
}

/** What steps have caused, from when they are stored until it has been dealt with. */
export class PendingEffects {
  constructor(private readonly pool: Pool) {}

  /** The oldest steps with an effect of these types, but for those of some tables. Steps with none are dropped. */
  async oldest(types: Effect['type'][], exceptTables: string[]): Promise<PendingStep[]> {
    const isWanted = `EXISTS (SELECT FROM jsonb_array_elements(effects) AS effect WHERE effect->>'type' = ANY($1))`
    const { rows } = await this.pool.query<PendingStep>(
      `WITH dropped AS (DELETE FROM "PendingEffect" WHERE NOT ${isWanted})
       SELECT pending.id, "tableId", game, seq, at, effects
       FROM "PendingEffect" AS pending JOIN "GameTable" ON "GameTable".id = "tableId"
       WHERE ${isWanted} AND "tableId" <> ALL($2) ORDER BY pending.id LIMIT ${readAtOnce}`,
      [types, exceptTables],
    )
    return rows
  }

  /** The step's row is deleted in the same transaction as the writes, so they happen exactly once. */
  settle({ id }: PendingStep, writes: Write[]): Promise<void> {
    return inTransaction(this.pool, async (client) => {
      const { rowCount } = await client.query('DELETE FROM "PendingEffect" WHERE id = $1', [id])
      if (!rowCount) return
      await asUser(client, async () => {
        for (const { text, values } of writes) await client.query(text, values)
      })
    })
  }
}
