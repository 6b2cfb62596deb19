import { createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { publish } from '@seatkeeper/store/durable-files'
import { appliedMigrations, objectsOf, readMigrations, requireKnown } from '@seatkeeper/store/migrations'
import { StartupError } from '@seatkeeper/store/startup-error'
import type { ClientBase } from 'pg'
import { migrationsFolder } from '../process/paths.ts'
import { version } from '../process/version.ts'
import { type Header, rowsIn } from './format.ts'
import { progress } from './progress.ts'

/** A batch is one line, and one statement of a restore. A packed journal is as long as some dozens of other rows. */
const rowsInBatch = (table: string) => (table === 'PackedJournal' ? 25 : 1_000)

/** These describe running processes, which a restore does not bring back. */
const transient = ['Node', 'QueueTicket']

async function describe(client: ClientBase): Promise<Header> {
  const known = await readMigrations(migrationsFolder)
  const applied = await appliedMigrations(client)
  if (applied.length === 0) throw new StartupError('There is nothing to back up: no server has used this database.')
  requireKnown(applied, known)

  const rows: Header['rows'] = {}
  for (const { kind, name } of objectsOf(known)) {
    if (kind !== 'TABLE' || transient.includes(name)) continue
    const exists = await client.query('SELECT FROM pg_class WHERE oid = to_regclass($1)', [`"${name}"`])
    if (exists.rowCount) rows[name] = Number((await client.query(`SELECT count(*) FROM "${name}"`)).rows[0].count)
  }
  const { fingerprint } = (await client.query('SELECT fingerprint FROM "KeyCheck"')).rows[0]
  const migrations = applied.map(({ name }) => name).sort()
  return { seatkeeperBackup: 1, release: version, takenAt: new Date().toISOString(), fingerprint, migrations, rows }
}

async function* linesOf(client: ClientBase, header: Header): AsyncGenerator<string> {
  const report = progress('Backing up', rowsIn(header))
  yield `${JSON.stringify(header)}\n`
  for (const table of Object.keys(header.rows)) {
    await client.query(`DECLARE dumped CURSOR FOR SELECT to_jsonb(stored)::text AS json FROM "${table}" AS stored`)
    for (;;) {
      const { rows } = await client.query<{ json: string }>(`FETCH ${rowsInBatch(table)} FROM dumped`)
      if (rows.length === 0) break
      yield `{"table":"${table}","rows":[${rows.map(({ json }) => json).join(',')}]}\n`
      report(rows.length)
    }
    await client.query('CLOSE dumped')
  }
}

/** Writes the database as it stood at one instant. The file gets its name only once it is whole. */
export async function dump(client: ClientBase, file: string): Promise<void> {
  const draft = `${file}.partial`
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY')
  try {
    // A slow disk keeps the transaction idle.
    await client.query('SET LOCAL idle_in_transaction_session_timeout = 0')
    const lines = linesOf(client, await describe(client))
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }))
    publish(draft, file)
  } finally {
    await rm(draft, { force: true })
    await client.query('ROLLBACK')
  }
}
