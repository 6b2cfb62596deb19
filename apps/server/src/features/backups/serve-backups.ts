import { backupsApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Api } from '../../platform/http/api.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import { type BackupDependencies, Backups } from './backups.ts'

const lookEvery = 30_000

export function serveBackups(api: Api, admin: AdminApi, deps: BackupDependencies & { jobs: Jobs }): Backups {
  const { settings, storage, jobs } = deps
  const { db } = storage
  const backups = new Backups(deps)
  // Only now does this process hold the node's name, and so its folder.
  let clearing: Promise<unknown> | undefined
  api.addHook('onListen', async () => {
    clearing = backups
      .removeScratch()
      .then(() => backups.clearUp())
      .catch((err: unknown) => deps.log.warn({ err }, 'what an earlier backup left was not cleared up'))
  })
  api.addHook('onClose', async () => {
    await Promise.all([clearing, backups.stop()])
  })
  jobs.repeat('backing up', Math.min(lookEvery, settings.backups.afterStart), async () =>
    clearing?.then(() => backups.pass()),
  )

  admin.serve(backupsApi.list, (query) => pageFrom(query, db.backup.count(), (page) => db.backup.findMany(page)))

  admin.serve(backupsApi.schedule, async () => {
    await backups.refresh()
    const { folder, nextAt } = backups
    const { every, keep } = settings.backups
    return { folder, every, keep, nextAt: nextAt === undefined ? null : new Date(nextAt) }
  })

  admin.serve(backupsApi.start, async ({ reason }, staff) => {
    await clearing
    return audited(db, staff, async ({ tx, afterCommit }) => {
      const isRunning = backups.isRunning || (await tx.backup.count({ where: { state: 'running' } })) > 0
      if (isRunning) return refuse('conflict', 'backup_running')
      afterCommit(() => backups.start(staff.name))
      return { action: 'backup_start', reason, answer: {} }
    })
  })
  return backups
}
