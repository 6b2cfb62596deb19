import { createHash, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdtemp, readdir, readFile, realpath, rm, rmdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { PoolConfig } from 'pg'
import { type Connection, utcSession } from './connection.ts'
import type { DiskSpace } from './disk-space.ts'
import type { Report } from './embedded.worker.ts'
import { lockDataDirectory } from './lock.ts'
import { PriorityPool } from './priority-pool.ts'
import { StartupError } from './startup-error.ts'

/** The major version of PostgreSQL in PGlite. It cannot read another's files. */
export const embeddedVersion = '19'

export const databaseFolder = (dataDirectory: string) => join(dataDirectory, 'database')

const remove = (folder: string) => rm(folder, { recursive: true, force: true })

/** PGlite checks nothing, and writes a new database over one that has no `PG_VERSION`. */
async function requireOwnVersion(folder: string): Promise<void> {
  if (!existsSync(folder)) return
  if ((await readdir(folder)).length === 0) return rmdir(folder)
  const file = join(folder, 'PG_VERSION')
  const found = existsSync(file) ? (await readFile(file, 'utf8')).trim() : ''
  if (found === embeddedVersion) return
  throw new StartupError(
    found
      ? `The database in ${folder} is in the format of PostgreSQL ${found}, and this release reads ${embeddedVersion}. ` +
          'Nothing was changed. Run "seatkeeper backup FILE" with the release that wrote it, ' +
          'then "seatkeeper restore FILE --overwrite" with this one.'
      : `The database in ${folder} is damaged: its PG_VERSION is missing or empty. Nothing was changed. ` +
          'Put that file back, or run "seatkeeper restore FILE --overwrite".',
  )
}

/** A socket's path must be short, so it is not in the data directory. What a killed server left behind goes first. */
async function makeSocketFolder(dataDirectory: string): Promise<{ host: string; remove: () => Promise<void> }> {
  // Windows has named pipes instead, which leave nothing behind. `pg` takes any host that starts with / for a path.
  if (process.platform === 'win32') return { host: `//./pipe/seatkeeper-${randomUUID()}`, remove: async () => {} }
  const hash = createHash('sha256').update(await realpath(dataDirectory))
  const prefix = `seatkeeper-${hash.digest('hex').slice(0, 12)}-`
  const stale = (await readdir(tmpdir())).filter((name) => name.startsWith(prefix))
  await Promise.allSettled(stale.map((name) => remove(join(tmpdir(), name))))
  const host = await mkdtemp(join(tmpdir(), prefix))
  return { host, remove: () => remove(host) }
}

/** Resolves with the way to stop it. */
async function startThread(
  script: string | URL,
  folder: string,
  socket: string,
  disk: DiskSpace,
): Promise<() => Promise<unknown>> {
  const worker = new Worker(script, { workerData: { folder, socket }, execArgv: [] })
  const exited = new Promise((resolve) => worker.once('exit', resolve))
  await new Promise<void>((resolve, reject) => {
    // Windows cannot move a folder while the thread has its files open.
    const fail = (error: Error) => void exited.then(() => reject(error))
    worker.once('error', fail)
    worker.on('message', (report: Report) => {
      if (report.type === 'disk') return disk.report(report.isFull)
      // Once it is ready nobody hears this, so it stops the server. The next start recovers the database.
      if (report.type === 'failed') return void worker.emit('error', new Error(report.reason))
      worker.off('error', fail)
      resolve()
    })
  })
  return () => {
    worker.postMessage('close')
    return exited
  }
}

/** Runs PGlite in a thread of its own, where a query holds up no socket. */
export async function connectEmbedded(
  dataDirectory: string,
  disk: DiskSpace,
  worker: string | URL,
): Promise<Connection> {
  const folder = databaseFolder(dataDirectory)
  const unlock = lockDataDirectory(dataDirectory)
  const { host, remove } = await makeSocketFolder(dataDirectory)
  const release = () => remove().finally(unlock)
  const stopThread = await requireOwnVersion(folder)
    .then(() => startThread(worker, folder, `${host}/.s.PGSQL.5432`, disk))
    .catch(async (error: unknown) => {
      await release()
      throw error
    })

  const config: PoolConfig = {
    host,
    port: 5432,
    user: 'postgres',
    ssl: false,
    // PGlite is one session. With a second connection, transactions mix and acknowledged rows are lost.
    max: 1,
    idleTimeoutMillis: 0,
    // The session outlives a connection, which any failed query ends. The next could not prepare the same statements.
    verify: (client, done) => client.query(`DEALLOCATE ALL; ${utcSession}`, done),
  }
  const pool = new PriorityPool(config, { atOnce: 1 })
  return {
    pool,
    schema: 'public',
    keepsStatements: true,
    limitQueries() {},
    async close() {
      await pool.end()
      await stopThread()
      await release()
    },
  }
}
