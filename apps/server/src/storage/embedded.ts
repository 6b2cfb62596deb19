import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pg from 'pg'
import { workerFile } from '../paths.ts'
import type { Connection } from './connection.ts'
import { lockDataDirectory } from './lock.ts'

export const databaseFolder = (dataDirectory: string) => join(dataDirectory, 'database')

const remove = (folder: string) => rm(folder, { recursive: true, force: true })

/** A socket's path must be short, so it is not in the data directory. What a killed server left behind goes first. */
async function makeSocketFolder(dataDirectory: string): Promise<string> {
  const hash = createHash('sha256').update(await realpath(dataDirectory))
  const prefix = `seatkeeper-${hash.digest('hex').slice(0, 12)}-`
  const stale = (await readdir(tmpdir())).filter((name) => name.startsWith(prefix))
  await Promise.allSettled(stale.map((name) => remove(join(tmpdir(), name))))
  return mkdtemp(join(tmpdir(), prefix))
}

/** Runs PGlite in a thread of its own, where a query holds up no socket. */
export async function connectEmbedded(dataDirectory: string): Promise<Connection> {
  const unlock = lockDataDirectory(dataDirectory)
  const host = await makeSocketFolder(dataDirectory)
  const release = () => remove(host).finally(unlock)

  const workerData = { folder: databaseFolder(dataDirectory), socket: join(host, '.s.PGSQL.5432') }
  const worker = new Worker(workerFile('embedded'), { workerData, execArgv: [] })
  const exited = new Promise((resolve) => worker.once('exit', resolve))
  try {
    await once(worker, 'message')
  } catch (error) {
    await release()
    throw error
  }

  const pool = new pg.Pool({
    host,
    port: 5432,
    user: 'postgres',
    ssl: false,
    // PGlite is one session. With a second connection, transactions mix and acknowledged rows are lost.
    max: 1,
    idleTimeoutMillis: 0,
    // The session outlives a connection, which any failed query ends. The next could not prepare the same statements.
    verify: (client, done) => client.query('DEALLOCATE ALL', done),
  })
  return {
    pool,
    limitQueries() {},
    async close() {
      await pool.end()
      worker.postMessage('close')
      await exited
      await release()
    },
  }
}
