import type { KeyObject } from 'node:crypto'
import { type ClientBase, escapeIdentifier, type Pool } from 'pg'
import type { StoreLog } from './environment.ts'
import { fingerprintOf } from './key.ts'
import { StartupError } from './startup-error.ts'

/** Before the first migration, while a better database costs nothing. */
export async function requireFitForNewClub(client: ClientBase, schema: string, key: KeyObject | undefined) {
  const { server_encoding: encoding } = (await client.query('SHOW server_encoding')).rows[0]
  // SQL_ASCII stores any bytes as they come.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new StartupError(`The database's encoding is ${encoding}, which cannot hold every name. Create it with UTF8.`)
  }
  if (!key) return
  const { rows } = await client.query<{ other: string }>(
    `SELECT table_schema AS other FROM information_schema.table_privileges
     WHERE table_name = 'KeyCheck' AND privilege_type = 'SELECT' AND grantee = current_user`,
  )
  for (const { other } of rows) {
    const found = await client.query(`SELECT fingerprint FROM ${escapeIdentifier(other)}."KeyCheck"`)
    if (found.rows[0]?.fingerprint !== fingerprintOf(key)) continue
    throw new StartupError(
      `This club's data is in the schema ${other}, and DATABASE_URL names ${schema}, which is empty. ` +
        `Name ${other} there, or give a second club a key of its own.`,
    )
  }
}

/** They are the operator's to choose, but they break the first promise. */
export async function warnOfUnsyncedCommits(pool: Pool, log: StoreLog): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    `SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'`,
  )
  for (const { name } of rows)
    log.warn(`PostgreSQL runs with ${name} off, so a power cut can lose moves that were seen.`)
}
