import { createHash, randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type ClientBase, escapeIdentifier } from 'pg'
import { StartupError } from './startup-error.ts'

// Prisma's own lock and table, so that `prisma migrate deploy` and this runner can take turns.
const lock = 'SELECT pg_advisory_xact_lock(72707369)'
const prepare = `
  ${lock};
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`

interface Applied {
  name: string
  checksum: string
}

export type Migration = Applied & { sql: string }

export function migrationOf(name: string, sql: string): Migration {
  return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') }
}

export async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true })
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name)
  return Promise.all(
    names.sort().map(async (name) => migrationOf(name, await readFile(join(folder, name, 'migration.sql'), 'utf8'))),
  )
}

/** The tables, types and functions that these migrations create. */
export function objectsOf(migrations: Migration[]): { kind: string; name: string }[] {
  const created = migrations.flatMap(({ sql }) => [...sql.matchAll(/^CREATE (TABLE|TYPE|FUNCTION) "?(\w+)/gm)])
  return created.map(([, kind = '', name = '']) => ({ kind, name }))
}

export async function appliedMigrations(client: ClientBase): Promise<Applied[]> {
  const exists = await client.query("SELECT FROM pg_class WHERE oid = to_regclass('_prisma_migrations')")
  if (!exists.rowCount) return []
  const query = 'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL'
  return (await client.query<Applied>(query)).rows
}

export function requireKnown(applied: Applied[], migrations: Migration[]): void {
  if (applied.length > 0 && !applied.some(({ name }) => migrations.some((known) => known.name === name))) {
    throw new StartupError(
      `The database belongs to another program (it has migration ${applied[0]?.name}). Use another DATA_DIR or schema.`,
    )
  }
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name)
    if (!known)
      throw new StartupError(`The database is from a newer release (it has migration ${name}). Upgrade Seatkeeper.`)
    if (known.checksum !== checksum)
      throw new StartupError(`Migration ${name} has changed since it was applied to this database.`)
  }
}

/** Creates a schema only if it is missing, since asking needs a right that the user may not have. */
export async function ensureSchema(client: ClientBase, schema: string): Promise<void> {
  await client.query(lock)
  const found = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema])
  if (!found.rowCount) await client.query(`CREATE SCHEMA ${escapeIdentifier(schema)}`)
}

/** Applies the migrations that the database lacks, or only those that are named, within the caller's transaction. */
export async function migrate(client: ClientBase, migrations: Migration[], only?: string[]): Promise<void> {
  await client.query(prepare)
  const applied = await appliedMigrations(client)
  requireKnown(applied, migrations)

  for (const { name, sql, checksum } of migrations) {
    if (applied.some((row) => row.name === name) || only?.includes(name) === false) continue
    await client.query(sql)
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    )
  }
}
