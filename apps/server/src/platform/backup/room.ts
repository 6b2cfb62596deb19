import { existsSync } from 'node:fs'
import { readdir, stat, statfs } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { databaseFolder } from '@seatkeeper/store/embedded'
import type { Database } from '../database/storage.ts'
import type { Environment } from '../settings/environment.ts'
import type { Settings } from '../settings/schema.ts'

export const megabyte = 2 ** 20

export const backupFolder = ({ DATA_DIR }: Environment, { backups }: Settings) => resolve(DATA_DIR, backups.folder)

export const areBackupsScheduled = ({ DATABASE_URL }: Environment, { backups }: Settings) =>
  backups.scheduled ?? !DATABASE_URL

/** On the disk that holds the folder, or will. */
export async function freeBytes(folder: string): Promise<number> {
  if (!existsSync(folder) && dirname(folder) !== folder) return freeBytes(dirname(folder))
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}

async function embeddedBytes(dataDirectory: string): Promise<number> {
  const folder = databaseFolder(dataDirectory)
  let total = 0
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    // A file may go meanwhile.
    total += (await stat(join(folder, name)).catch(() => undefined))?.size ?? 0
  }
  return total
}

async function postgresBytes(db: Database): Promise<number> {
  const [row] = await db.$queryRaw<{ size: number }[]>`SELECT pg_database_size(current_database())::float8 AS size`
  return row?.size ?? 0
}

/** At its peak a backup holds its file, the restored database and that database's log. */
export async function bytesNeededForBackup(
  environment: Environment,
  settings: Settings,
  db?: Database,
): Promise<number> {
  const size = environment.DATABASE_URL && db ? await postgresBytes(db) : await embeddedBytes(environment.DATA_DIR)
  return 3 * size + settings.backups.leaveFreeMegabytes * megabyte
}
