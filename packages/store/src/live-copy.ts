import { constants, copyFile, mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Pool } from 'pg'

const logFolder = 'pg_wal'
const mostTries = 3

const readControl = (folder: string) => readFile(join(folder, 'global', 'pg_control'))

/** A file that goes meanwhile was dropped, and the log says so. */
function unlessGone(error: unknown): void {
  if (!(error instanceof Error && 'code' in error && error.code === 'ENOENT')) throw error
}

async function copyTree(from: string, to: string, signal?: AbortSignal, except?: string): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 })
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)]
    if (entry.name === except) continue
    signal?.throwIfAborted()
    const copying = entry.isDirectory()
      ? copyTree(source, target, signal)
      : copyFile(source, target, constants.COPYFILE_FICLONE)
    await copying.catch(unlessGone)
  }
}

/**
 * Copies a database that is being written to, as PostgreSQL's own base backup does: the tables first, and then the log.
 * Opening the copy replays the log from the last checkpoint, which mends every page that changed while it was read.
 */
export async function copyLive(pool: Pool, from: string, to: string, signal?: AbortSignal): Promise<void> {
  for (let tries = 0; tries < mostTries; tries++) {
    await pool.query('CHECKPOINT')
    const control = await readControl(from)
    await copyTree(from, to, signal, logFolder)
    await copyTree(join(from, logFolder), join(to, logFolder), signal)
    // A later checkpoint may have thrown away some of the log that the copy needs.
    if (control.equals(await readControl(from))) return
    await rm(to, { recursive: true })
  }
  throw new Error('The database changed faster than it could be copied')
}
