import type { KeyObject } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { type Finding, findingLevels, findings } from '@seatkeeper/api/admin'
import { secretFile } from '@seatkeeper/store/key'
import ms from 'ms'
import { lastNotedBackup } from '../../platform/backup/last-backup.ts'
import {
  areBackupsScheduled,
  backupFolder,
  bytesNeededForBackup,
  freeBytes,
  megabyte,
} from '../../platform/backup/room.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Backup } from '../../platform/generated/prisma/client.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { found, isLoopback } from './finding.ts'
import { checkWayIn, type Visitor } from './network-checks.ts'

export interface Examined {
  environment: Environment
  settings: Settings
  /** Without it no server runs, and only the files and the settings are checked. */
  server?: {
    key: KeyObject
    /** Undefined while it does not answer. */
    db: Database | undefined
    backups: { good: Backup | null; ended: Backup | null }
  }
  visitor?: Visitor
}

type Check = (examined: Examined) => Promise<Finding[]>

const leastFree = 100 * megabyte
const mostSkew = { database: 5_000, browser: 30_000 }

const inMegabytes = (bytes: number) => Math.round(bytes / megabyte)
const inSeconds = (skew: number) => Math.round(Math.abs(skew) / 1000)

const wayIn: Check = async ({ environment, server, visitor }) =>
  server ? checkWayIn(environment.PUBLIC_URL, server.key, visitor) : []

const openPort: Check = async ({ environment: { HOST }, settings }) =>
  settings.trustProxy === true && !isLoopback(HOST) ? [found('proxy_anyone_trusted', { host: HOST })] : []

const disk: Check = async ({ environment, settings, server }) => {
  const { DATABASE_URL, DATA_DIR } = environment
  const results: Finding[] = []
  if (!DATABASE_URL) {
    const free = await freeBytes(DATA_DIR)
    const code = free < leastFree ? 'disk_nearly_full' : 'disk_has_room'
    results.push(found(code, { folder: DATA_DIR, free: inMegabytes(free) }))
  }
  if (areBackupsScheduled(environment, settings)) {
    const folder = backupFolder(environment, settings)
    const [free, needed] = [await freeBytes(folder), await bytesNeededForBackup(environment, settings, server?.db)]
    const values = { folder, free: inMegabytes(free), needed: inMegabytes(needed) }
    if (free < needed) results.push(found('disk_too_small_for_backup', values))
  }
  return results
}

/** The least by which they must differ, however long the query took. */
async function skewFrom(db: Database): Promise<number> {
  const before = Date.now()
  const [row] = await db.$queryRaw<{ now: number }[]>`SELECT date_part('epoch', clock_timestamp()) * 1000 AS now`
  const theirs = row?.now ?? before
  return Math.max(0, before - theirs, theirs - Date.now())
}

const clock: Check = async ({ environment, server, visitor }) => {
  const results: Finding[] = []
  if (environment.DATABASE_URL && server?.db) {
    const skew = await skewFrom(server.db)
    results.push(
      found(skew > mostSkew.database ? 'clock_differs_from_database' : 'clock_agrees', { seconds: inSeconds(skew) }),
    )
  }
  const ahead = visitor?.clockAhead
  if (ahead !== undefined) {
    const code = Math.abs(ahead) > mostSkew.browser ? 'clock_differs_from_browser' : 'clock_agrees_with_browser'
    results.push(found(code, { seconds: inSeconds(ahead) }))
  }
  return results.length === 0 && server && !environment.DATABASE_URL ? [found('clock_not_compared')] : results
}

const backup: Check = async ({ environment, settings, server }) => {
  const { good, ended } = server?.backups ?? {}
  const noted = await lastNotedBackup(environment.DATA_DIR)
  const last = Math.max(+(good?.startedAt ?? 0), noted && !noted.isGone ? noted.at : 0)
  const { every, afterStart } = settings.backups
  const hasFailed = ended?.failure && +ended.startedAt > Math.max(last, noted?.at ?? 0)
  const failure = hasFailed
    ? [found('backup_failed', { reason: ended.detail ?? 'the server ended in mid-backup' })]
    : []
  if (last > 0) {
    const age = Math.max(0, Date.now() - last)
    return [...failure, found(age > 2 * every ? 'backup_old' : 'backup_recent', { hours: Math.floor(age / ms('1h')) })]
  }
  if (hasFailed) return failure
  if (noted) return [found('backup_gone', { file: noted.file })]
  if (!areBackupsScheduled(environment, settings)) {
    return [found(environment.DATABASE_URL ? 'backup_left_to_host' : 'backup_none')]
  }
  return [server ? found('backup_awaited', { minutes: Math.ceil(afterStart / ms('1m')) }) : found('backup_none')]
}

const key: Check = async ({ environment: { SECRET, DATA_DIR } }) => {
  if (SECRET) return [found('key_needs_copy', { source: 'SECRET' })]
  const file = secretFile(DATA_DIR)
  const mode = (await stat(file).catch(() => undefined))?.mode
  if (mode === undefined) return [found('key_missing', { file })]
  // Modes mean nothing on Windows.
  const isExposed = process.platform !== 'win32' && (mode & 0o077) !== 0
  const exposure = isExposed ? [found('key_exposed', { file, mode: (mode & 0o777).toString(8) })] : []
  return [...exposure, found('key_needs_copy', { source: file })]
}

const database: Check = async ({ server }) => (server && !server.db ? [found('server_without_database')] : [])

const checks = [database, wayIn, openPort, disk, clock, backup, key]

const rankOf = ({ code }: Finding) => findingLevels.indexOf(findings[code].level)

/** What the console's page and `seatkeeper doctor` both show. The worst is first. */
export async function examine(examined: Examined, known: Finding[] = []): Promise<Finding[]> {
  const all = [...known, ...(await Promise.all(checks.map((check) => check(examined)))).flat()]
  // That one side of a matter is well would only blur that another is not.
  const troubled = all.filter(({ code }) => findings[code].level === 'failure').map(({ code }) => findings[code].check)
  return all
    .filter(({ code }) => findings[code].level !== 'ok' || !troubled.includes(findings[code].check))
    .sort((a, b) => rankOf(a) - rankOf(b))
}
