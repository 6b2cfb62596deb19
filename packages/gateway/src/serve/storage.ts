import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import {
  Lease,
  LeaseTaken,
  openDatabase,
  Packer,
  renewalsInOneLease,
  StartupError,
  type StoreDatabase,
  type StoreLog,
  TableRows,
} from '@seatkeeper/store'
import { warnOfUnsyncedCommits } from '@seatkeeper/store/postgres-checks'
import type { Settings } from './settings.ts'

export interface Storage {
  database: StoreDatabase
  rows: TableRows
  /** False once another server has taken the database over. */
  isStillOurs(): Promise<boolean>
  /** Resolves if that happens. */
  replaced: Promise<void>
  close(): Promise<void>
}

const leaseLength = 4_000
const expireEvery = 3_600_000
const packEvery = 1_000

/** Resolves once the job says false, or the signal comes. A job that fails is tried again. */
async function repeat(wait: Duration, signal: AbortSignal, job: () => Promise<boolean>): Promise<void> {
  while (!signal.aborted && (await job().catch(() => true))) await delay(wait, undefined, { signal }).catch(() => {})
}

/** Opens the database for this process alone: a lock keeps others from the embedded one, and a lease from PostgreSQL. */
export async function openStorage(settings: Settings, log: StoreLog): Promise<Storage> {
  const { dataDir: DATA_DIR, databaseUrl: DATABASE_URL, secret: SECRET, schema, keepEndedFor } = settings
  const options = { schema, log, timeout: 5_000, upkeepEvery: 60_000 }
  const database = await openDatabase({ DATA_DIR, DATABASE_URL, SECRET }, options)
  const lease = DATABASE_URL ? new Lease(database.pool, { id: 'main', url: null }, leaseLength) : undefined
  try {
    await lease?.claim()
    if (DATABASE_URL) await warnOfUnsyncedCommits(database.pool, log)
  } catch (error) {
    await database.close()
    if (!(error instanceof LeaseTaken)) throw error
    throw new StartupError(`Another server uses the schema ${schema} at DATABASE_URL. Stop it, or set another schema.`)
  }

  const rows = new TableRows(database.pool)
  const closing = new AbortController()
  const { signal } = closing
  const isStillOurs = async () => (await lease?.renew()) ?? true
  const renewing = repeat(leaseLength / renewalsInOneLease, signal, isStillOurs)
  const expiring = repeat(expireEvery, signal, async () => {
    for (let isMore = true; isMore && !signal.aborted; ) isMore = await rows.expire(keepEndedFor)
    return true
  })
  const packer = new Packer(database, log)
  const packing = repeat(packEvery, signal, async () => {
    await packer.packSome(0)
    return true
  })
  return {
    database,
    rows,
    isStillOurs,
    replaced: new Promise((resolve) => void renewing.then(() => signal.aborted || resolve())),
    async close() {
      closing.abort()
      await Promise.all([renewing, expiring, packing])
      // If the database is away, the lease runs out by itself.
      await lease?.release().catch(() => {})
      await database.close()
    },
  }
}
