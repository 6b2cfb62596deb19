import { join } from 'node:path'
import { makeFolder } from '@seatkeeper/store/durable-files'
import { appliedMigrations, readMigrations } from '@seatkeeper/store/migrations'
import type { ClientBase } from 'pg'
import { migrationsFolder } from '../process/paths.ts'
import { dump } from './dump.ts'

/** An operator with PostgreSQL has backups of their own. One with the embedded database may have none. */
export async function backUpBeforeMigration(client: ClientBase, dataDirectory: string): Promise<void> {
  const applied = await appliedMigrations(client)
  const next = (await readMigrations(migrationsFolder)).find(({ name }) => !applied.some((row) => row.name === name))
  if (applied.length === 0 || !next) return
  const folder = join(dataDirectory, 'backups')
  const file = join(folder, `before-${next.name}.backup.gz`)
  console.error(`This release changes the database, so it is first backed up to ${file}`)
  makeFolder(folder)
  await dump(client, file)
}
