import { readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Instant } from '@seatkeeper/protocol'

// A command cannot write to the embedded database beside a running server, so the time of the last backup is in a file.

const fileIn = (dataDirectory: string) => join(dataDirectory, 'last-backup')

/** Best effort: with PostgreSQL and `SECRET` there may be no data directory. */
export async function noteBackup(dataDirectory: string, at: Instant): Promise<void> {
  const file = fileIn(dataDirectory)
  await writeFile(`${file}.new`, `${new Date(at).toISOString()}\n`)
    .then(() => rename(`${file}.new`, file))
    .catch(() => {})
}

export async function lastNotedBackup(dataDirectory: string): Promise<Instant | undefined> {
  return Date.parse((await readFile(fileIn(dataDirectory), 'utf8').catch(() => '')).trim()) || undefined
}
