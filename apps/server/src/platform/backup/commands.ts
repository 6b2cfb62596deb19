import { existsSync, rmSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { constants, setPriority } from 'node:os'
import { resolve } from 'node:path'
import { connect } from '@seatkeeper/store/connect'
import { DiskSpace } from '@seatkeeper/store/disk-space'
import { publish } from '@seatkeeper/store/durable-files'
import { databaseFolder } from '@seatkeeper/store/embedded'
import { findKey, fingerprintOf, secretFile } from '@seatkeeper/store/key'
import { DirectoryLocked } from '@seatkeeper/store/lock'
import { readMigrations } from '@seatkeeper/store/migrations'
import { StartupError } from '@seatkeeper/store/startup-error'
import type { ClientBase } from 'pg'
import { onExit } from 'signal-exit'
import { migrationsFolder, workerFile } from '../process/paths.ts'
import type { Environment } from '../settings/environment.ts'
import { dump } from './dump.ts'
import { fileStamp, rowsIn, verify } from './format.ts'
import { noteBackup } from './last-backup.ts'
import { load } from './load.ts'
import { newSnapshotFolder, requestSnapshot } from './snapshot.ts'

const connectWithin = 30_000

type Job = (client: ClientBase, schema: string) => Promise<void>

async function withClient(environment: Environment, work: Job): Promise<void> {
  const disk = new DiskSpace({ error: console.error, info: console.error })
  const connection = await connect(environment, { timeout: connectWithin, disk, worker: workerFile('embedded') })
  try {
    const client = await connection.pool.connect()
    await work(client, connection.schema).finally(() => client.release())
  } finally {
    await connection.close()
  }
}

export async function dumpTo(environment: Environment, file: string): Promise<void> {
  try {
    await withClient(environment, (client) => dump(client, file))
  } catch (error) {
    if (!(error instanceof DirectoryLocked)) throw error
    const folder = await newSnapshotFolder(environment)
    // It is a whole copy of the database, which an interrupted backup must not leave behind.
    const forget = onExit(() => rmSync(folder, { recursive: true, force: true }))
    try {
      await requestSnapshot(environment, folder)
      await withClient({ ...environment, DATA_DIR: folder }, (client) => dump(client, file))
    } finally {
      await rm(folder, { recursive: true, force: true })
      forget()
    }
  }
}

const datedName = () => `seatkeeper-${fileStamp(new Date())}.backup.gz`

export async function backUp(environment: Environment, name = datedName()): Promise<void> {
  const { DATABASE_URL, DATA_DIR, SECRET } = environment
  const file = resolve(name)
  if (existsSync(file)) throw new StartupError(`${file} already exists. Name a new file.`)
  if (!DATABASE_URL && !existsSync(databaseFolder(DATA_DIR))) {
    throw new StartupError(`There is no database in ${DATA_DIR}. Set DATA_DIR or DATABASE_URL as for the server.`)
  }
  // It often shares a machine with the server, whose moves come first.
  setPriority(constants.priority.PRIORITY_LOW)
  await dumpTo(environment, file).catch((error: unknown) => {
    throw StartupError.from(`Cannot back up to ${file}`, error)
  })
  await noteBackup(DATA_DIR, file, Date.now())
  console.log(`The backup is in ${file}`)
  console.log(
    `It does not hold the key, and cannot be restored without it. Keep a copy of ${SECRET ? 'SECRET' : secretFile(DATA_DIR)} in another safe place.`,
  )
}

/** A database that will not open is what a backup is most needed for. */
async function setAsideIfDamaged(environment: Environment): Promise<void> {
  const folder = databaseFolder(environment.DATA_DIR)
  if (!existsSync(folder)) return
  try {
    await withClient(environment, async () => {})
  } catch (error) {
    if (error instanceof DirectoryLocked) throw error
    const aside = `${folder}.damaged-${Date.now()}`
    publish(folder, aside)
    console.error(`The database there does not open, so it has been moved to ${aside}`)
  }
}

export async function restore(environment: Environment, file: string, overwrite: boolean): Promise<void> {
  if (!existsSync(file)) throw new StartupError(`There is no file ${resolve(file)}`)
  const header = await verify(file)
  const known = (await readMigrations(migrationsFolder)).map(({ name }) => name)
  if (!header.migrations.every((name) => known.includes(name))) {
    throw new StartupError(`The backup is from a newer release (${header.release}). Upgrade Seatkeeper first.`)
  }
  const key = await findKey(environment)
  if (!key || fingerprintOf(key) !== header.fingerprint) {
    const remedy = `Set SECRET as it was then, or put that installation's secret.key at ${secretFile(environment.DATA_DIR)}`
    throw new StartupError(
      `The key that this backup was sealed with is ${key ? 'not the one here' : 'missing'}. ${remedy}`,
    )
  }
  if (overwrite && !environment.DATABASE_URL) await setAsideIfDamaged(environment)
  await withClient(environment, (client, schema) => load(client, { file, header, schema, overwrite })).catch(
    (error: unknown) => {
      throw StartupError.from('Nothing was restored', error)
    },
  )
  const where = environment.DATABASE_URL ? 'PostgreSQL, at DATABASE_URL' : environment.DATA_DIR
  console.log(`Restored ${rowsIn(header)} rows, as they were at ${header.takenAt}, into ${where}`)
}
