import { readFile, rename, stat, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Instant } from '@seatkeeper/protocol'

// A command cannot write to the embedded database beside a running server, so the last backup is noted in a file.

const noteIn = (dataDirectory: string) => join(dataDirectory, 'last-backup')

/** Best effort: with PostgreSQL and `SECRET` there may be no data directory. */
export async function noteBackup(dataDirectory: string, file: string, at: Instant): Promise<void> {
  const note = noteIn(dataDirectory)
  await writeFile(`${note}.new`, `${new Date(at).toISOString()}\n${resolve(file)}\n`)
    .then(() => rename(`${note}.new`, note))
    .catch(() => {})
}

export async function lastNotedBackup(dataDirectory: string) {
  const [time = '', file] = (await readFile(noteIn(dataDirectory), 'utf8').catch(() => '')).split('\n')
  const at: Instant = Date.parse(time)
  if (!at || !file) return undefined
  // One in another user's folder cannot be seen, and may well be there.
  const isGone = await stat(file).then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => code === 'ENOENT',
  )
  return { at, file, isGone }
}
