import { fork } from 'node:child_process'
import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { makeFolder, publish } from '@seatkeeper/store/durable-files'
import { databaseFolder } from '@seatkeeper/store/embedded'
import ms from 'ms'
import type { Storage } from '../database/storage.ts'
import { workerFile } from '../process/paths.ts'
import type { Environment } from '../settings/environment.ts'
import type { Settings } from '../settings/schema.ts'
import { bytesNeededForBackup, freeBytes, megabyte } from './room.ts'

export interface BackupOrder {
  environment: Environment
  /** Holds all that is temporary, on the disk of the finished file. */
  scratch: string
  /** A data directory with a copy of the embedded database. */
  copy: string
  draft: string
}

export class NoRoom extends Error {
  constructor(free: number, needed: number) {
    super(`${Math.floor(free / megabyte)} MB is free, and ${Math.ceil(needed / megabyte)} MB is needed`)
  }
}

const watchDiskEvery = 250
const longestRun = ms('12h')

/** Ends only once the process has, so that nothing still writes to the folder. */
function runWorker(order: BackupOrder, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const options = { execArgv: [], signal, killSignal: 'SIGKILL' as const, timeout: longestRun }
    const child = fork(workerFile('backup'), { ...options, stdio: 'ignore' })
    let reason: unknown
    child.on('message', (message: string) => (reason = new Error(message)))
    child.on('error', (error) => (reason ??= error))
    child.once('close', (code, killedBy) => {
      if (code === 0) resolve()
      else if (signal.aborted) reject(signal.reason)
      else reject(reason ?? new Error(`its process ended with ${killedBy ?? `code ${code}`}`))
    })
    child.send(order)
  })
}

/** Gives the file its name only once it has been restored, into a database that is then thrown away. Returns its size. */
export async function makeCheckedBackup(
  { environment, settings, storage }: { environment: Environment; settings: Settings; storage: Storage },
  { file, scratch, signal }: { file: string; scratch: string; signal: AbortSignal },
): Promise<number> {
  const remove = () => rm(scratch, { recursive: true, force: true })
  await remove()
  const [free, needed] = [await freeBytes(scratch), await bytesNeededForBackup(environment, settings, storage.db)]
  if (free < needed) throw new NoRoom(free, needed)

  // The need is an estimate, and others write to the disk too.
  const outOfRoom = new AbortController()
  const watch = setInterval(() => {
    void freeBytes(scratch).then(
      (left) => left < settings.backups.leaveFreeMegabytes * megabyte && outOfRoom.abort(new NoRoom(left, needed)),
      () => {},
    )
  }, watchDiskEvery)
  try {
    const order = { environment, scratch, copy: join(scratch, 'copy'), draft: join(scratch, 'draft.gz') }
    makeFolder(scratch)
    const ending = AbortSignal.any([signal, outOfRoom.signal])
    if (!environment.DATABASE_URL) await storage.copyTo(databaseFolder(order.copy), ending)
    await runWorker(order, ending)
    publish(order.draft, file)
    return (await stat(file)).size
  } finally {
    clearInterval(watch)
    await remove()
  }
}
