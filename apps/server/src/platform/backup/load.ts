import { appliedMigrations, ensureSchema, migrate, objectsOf, readMigrations } from '@seatkeeper/store/migrations'
import { StartupError } from '@seatkeeper/store/startup-error'
import { type ClientBase, escapeIdentifier } from 'pg'
import { migrationsFolder } from '../process/paths.ts'
import { batchesOf, type Header, rowsIn } from './format.ts'
import { progress } from './progress.ts'

interface Loading {
  file: string
  header: Header
  schema: string
  overwrite: boolean
}

async function refuseIfInUse(client: ClientBase, overwrite: boolean): Promise<void> {
  const applied = await appliedMigrations(client)
  if (applied.length === 0) return
  const holds = async (query: string) => Boolean((await client.query(`${query} LIMIT 1`)).rowCount)
  if (!overwrite && ((await holds('SELECT FROM "Account"')) || (await holds('SELECT FROM "Staff"')))) {
    throw new StartupError('The database already holds data. Add --overwrite to replace all of it with the backup.')
  }
  if (await holds('SELECT FROM "Node" WHERE "leaseUntil" > now()')) {
    throw new StartupError('A server is using the database, or was a few seconds ago. Stop it first.')
  }
}

/** Only what the migrations made, since the database may hold other things. */
async function dropSchema(client: ClientBase): Promise<void> {
  for (const { kind, name } of objectsOf(await readMigrations(migrationsFolder))) {
    await client.query(`DROP ${kind} IF EXISTS "${name}" CASCADE`)
  }
  await client.query('DROP TABLE IF EXISTS _prisma_migrations')
}

/** Lets tables be filled in any order. The keys are checked as they come back. */
async function withoutForeignKeys(client: ClientBase, tables: string[], fill: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::text[]::regclass[])`,
    [tables],
  )
  for (const { table, name } of keys) await client.query(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`)
  await fill()
  for (const { table, name, definition } of keys) {
    await client.query(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`)
  }
}

async function resumeSequences(client: ClientBase, tables: string[]): Promise<void> {
  const { rows: columns } = await client.query<{ table: string; column: string; sequence: string | null }>(
    `SELECT attrelid::regclass::text AS table, quote_ident(attname) AS column,
       pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
     FROM pg_attribute WHERE attrelid = ANY ($1::text[]::regclass[]) AND atthasdef`,
    [tables],
  )
  for (const { table, column, sequence } of columns) {
    if (sequence) await client.query(`SELECT setval($1, max(${column})) FROM ${table}`, [sequence])
  }
}

/** Builds the schema that the backup was taken from, fills it, and migrates it to today's. All of it, or nothing. */
export async function load(client: ClientBase, { file, header, schema, overwrite }: Loading): Promise<void> {
  const tables = Object.keys(header.rows).map(escapeIdentifier)
  const report = progress('Restoring', rowsIn(header))
  const migrations = await readMigrations(migrationsFolder)
  await client.query('BEGIN')
  try {
    await ensureSchema(client, schema)
    await refuseIfInUse(client, overwrite)
    await dropSchema(client)
    await migrate(client, migrations, header.migrations)
    await withoutForeignKeys(client, tables, async () => {
      for await (const { table, count, line } of batchesOf(file)) {
        const name = escapeIdentifier(table)
        const insert = `INSERT INTO ${name} SELECT * FROM jsonb_populate_recordset(NULL::${name}, $1::jsonb -> 'rows')`
        await client.query(insert, [line])
        report(count)
      }
    })
    await resumeSequences(client, tables)
    // Before the later migrations, which may drop a table.
    await client.query(`ANALYZE ${tables.join(', ')}`)
    await migrate(client, migrations)
    // These files are the original's, and a copy that shares their folder would rotate them away.
    await client.query('DELETE FROM "Backup"')
    await client.query('COMMIT')
  } catch (error) {
    await client.query('ROLLBACK')
    throw error
  }
}
