import { createHmac, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Instant } from '@seatkeeper/protocol'
import ms from 'ms'
import type { Membership } from '../../club/cluster/membership.ts'
import { makeCheckedBackup, NoRoom } from '../../platform/backup/checked-backup.ts'
import { fileStamp } from '../../platform/backup/format.ts'
import { noteBackup } from '../../platform/backup/last-backup.ts'
import { areBackupsScheduled, backupFolder } from '../../platform/backup/room.ts'
import type { Storage } from '../../platform/database/storage.ts'
import type { Backup, Prisma } from '../../platform/generated/prisma/client.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'

export interface BackupDependencies {
  node: string
  environment: Environment
  settings: Settings
  storage: Storage
  membership: Membership
  log: Log
}

const retryAfter = ms('1h')
const recordsKeptFor = ms('90d')
const longestDetail = 500
const newestFirst = { startedAt: 'desc' } as const

/** Makes, records and rotates backups. What is due follows from the rows, so a restart forgets nothing. */
export class Backups {
  /** As last read, so that metrics need no query. */
  latest: { good: Backup | null; ended: Backup | null } = { good: null, ended: null }
  /** Whether the last two were both cut short, as when a backup runs the machine out of memory. */
  private keepsCrashing = false
  private current: { id: string; done: Promise<void> } | undefined
  private readonly stopping = new AbortController()
  private readonly startedAt = performance.now()

  constructor(private readonly deps: BackupDependencies) {}

  get folder(): string {
    return backupFolder(this.deps.environment, this.deps.settings)
  }

  get isRunning(): boolean {
    return this.current !== undefined
  }

  /** Undefined when none are scheduled. */
  get nextAt(): Instant | undefined {
    const { environment, settings } = this.deps
    if (!areBackupsScheduled(environment, settings)) return undefined
    const { every, afterStart } = settings.backups
    const { good, ended } = this.latest
    const now = Date.now()
    const after = (row: Backup | null, wait: number) => (row ? +row.startedAt + wait : 0)
    // A server that was killed may never stay up for an hour.
    const retry = this.keepsCrashing ? every : ended?.failure === 'interrupted' ? 0 : Math.min(every, retryAfter)
    const settledAt = now + Math.ceil(afterStart - (performance.now() - this.startedAt))
    return Math.max(settledAt, after(good, every), after(ended, retry))
  }

  /** Whether two in a row have been missed. */
  get isOverdue(): boolean {
    const { every, afterStart } = this.deps.settings.backups
    const { good } = this.latest
    const age = good ? Date.now() - +good.startedAt : performance.now() - this.startedAt - afterStart
    return this.nextAt !== undefined && age > 2 * every
  }

  async refresh(): Promise<void> {
    // A time in the future was written by a clock that has since been set back, and would hide every newer backup.
    const startedAt = { lte: new Date() }
    const lastTwo = (...states: Backup['state'][]) =>
      this.db.backup.findMany({ where: { state: { in: states }, startedAt }, orderBy: newestFirst, take: 2 })
    const [[good = null], [ended = null, before]] = [await lastTwo('good'), await lastTwo('good', 'failed')]
    this.latest = { good, ended }
    this.keepsCrashing = ended?.failure === 'interrupted' && before?.failure === 'interrupted'
  }

  async pass(): Promise<void> {
    await this.clearUp()
    const isDue = this.deps.membership.leads && (this.nextAt ?? Infinity) <= Date.now()
    if (isDue && (await this.db.backup.count({ where: { state: 'running' } })) === 0) await this.start(null)
  }

  /** Resolves once it is recorded as running. It does nothing while another runs here. */
  async start(staffName: string | null): Promise<void> {
    if (this.current || this.stopping.signal.aborted) return
    const [id, startedAt] = [randomUUID(), new Date()]
    const file = `checked-${fileStamp(startedAt)}-${id.slice(0, 8)}.backup.gz`
    const recorded = Promise.resolve(
      this.db.backup.create({ data: { id, node: this.deps.node, startedAt, staffName, file } }),
    )
    const done = recorded
      .then((row) => this.run(row))
      .catch((err: unknown) => this.deps.log.error({ err }, 'a backup could not be recorded'))
      .finally(() => (this.current = undefined))
    this.current = { id, done }
    await recorded
  }

  /** Squares the rows with what a crash left, and with files that someone has deleted. */
  async clearUp(): Promise<void> {
    const { node, membership } = this.deps
    const asked = this.current?.id
    for (const row of await this.db.backup.findMany({ where: { state: { in: ['running', 'good'] } } })) {
      const isOwn = row.node === node
      if (row.state === 'good') {
        if (isOwn && !existsSync(join(this.folder, row.file))) await this.change(row, { state: 'removed' })
        continue
      }
      const isAlive = isOwn
        ? row.id === asked || row.id === this.current?.id
        : !membership.mayJudgeOthers || membership.live.some(({ id }) => id === row.node)
      if (isAlive) continue
      if (isOwn) await rm(join(this.folder, row.file), { force: true })
      await this.change(row, {
        state: 'failed',
        failure: 'interrupted',
        endedAt: new Date(),
        isNews: await this.isFailureNews(),
      })
    }
    await this.refresh()
  }

  /** Only before any backup starts. */
  removeScratch(): Promise<void> {
    return rm(this.scratch, { recursive: true, force: true })
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    await this.current?.done
  }

  private get db() {
    return this.deps.storage.db
  }

  /** Always the same, so that the next start finds it. Other nodes, clubs and restored copies may share the folder. */
  private get scratch(): string {
    const { storage, environment, node } = this.deps
    const owner = createHmac('sha256', storage.key).update(resolve(environment.DATA_DIR)).digest('hex')
    return join(this.folder, `scratch-${owner.slice(0, 8)}-${node}`)
  }

  private change({ id, state }: Backup, data: Prisma.BackupUpdateManyMutationInput) {
    return this.db.backup.updateMany({ where: { id, state }, data })
  }

  private async run(row: Backup): Promise<void> {
    const { environment, log } = this.deps
    const { signal } = this.stopping
    const file = join(this.folder, row.file)
    const end = (data: Prisma.BackupUpdateInput) =>
      this.db.backup.update({ where: { id: row.id }, data: { ...data, endedAt: new Date() } })
    const made = await makeCheckedBackup(this.deps, { file, scratch: this.scratch, signal }).catch(
      (error: unknown) => ({ error }),
    )
    if (typeof made === 'number') {
      await end({ state: 'good', failure: null, bytes: made })
      await noteBackup(environment.DATA_DIR, file, +row.startedAt)
      log.info({ file }, 'backed up, and checked by restoring')
      await this.rotate(row)
    } else if (signal.aborted) {
      // A server that is stopped has not failed, and the backup is still due at its next start.
      await this.db.backup.delete({ where: { id: row.id } })
    } else {
      const { error } = made
      log.error({ err: error }, 'a backup failed')
      const detail = (error instanceof Error ? error.message : String(error)).slice(0, longestDetail)
      const failure = error instanceof NoRoom ? 'no_room' : 'error'
      await end({ state: 'failed', failure, detail, isNews: await this.isFailureNews() })
    }
    await this.db.backup.deleteMany({
      where: { state: { in: ['removed', 'failed'] }, startedAt: { lt: new Date(Date.now() - recordsKeptFor) } },
    })
    await this.refresh()
  }

  private async isFailureNews(): Promise<boolean> {
    await this.refresh()
    const since = new Date(Math.max(+(this.latest.good?.startedAt ?? 0), Date.now() - ms('1d')))
    return (await this.db.backup.count({ where: { state: 'failed', isNews: true, startedAt: { gt: since } } })) === 0
  }

  /** Those that staff asked for are counted apart, so that a few presses cannot push out the week. */
  private async rotate({ id, staffName }: Backup): Promise<void> {
    const { node, settings } = this.deps
    const where = {
      node,
      state: 'good',
      id: { not: id },
      staffName: staffName === null ? null : { not: null },
    } as const
    for (const row of await this.db.backup.findMany({ where, orderBy: newestFirst, skip: settings.backups.keep - 1 })) {
      await rm(join(this.folder, row.file), { force: true })
      await this.change(row, { state: 'removed' })
    }
  }
}
