import { announcements } from '@seatkeeper/api/accounts'
import { overviewApi } from '@seatkeeper/api/admin'
import type { Directory } from '@seatkeeper/host'
import { batched } from '@seatkeeper/store'
import * as z from 'zod'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'

export interface AnnouncementDependencies {
  db: Database
  directory: Directory
  notifier: Notifier
}

const shownFor = 60 * 60_000
const mostShown = 3
const mostRead = 200
const detail = z.object({ text: z.string() })

/** Players read them from the audit log, so that someone who was reconnecting at that moment is told too. */
export function announcementRoutes(
  api: Api,
  admin: AdminApi,
  { db, directory, notifier }: AnnouncementDependencies,
): void {
  admin.serve(overviewApi.announce, ({ text, reason }, staff) =>
    audited(db, staff, async (work) => {
      work.afterCommit(() => notifier.notifyAll({ type: 'announcement', text }))
      return { action: 'announce', reason, detail: { text }, answer: {} }
    }),
  )

  const saidLately = batched(async (callers: string[]) => {
    const entries = await db.auditEntry.findMany({
      where: { at: { gte: new Date(Date.now() - shownFor) }, action: { in: ['announce', 'room_message'] } },
      orderBy: { at: 'desc' },
      take: mostRead,
    })
    return callers.map(() => entries)
  })

  const schema = {
    tags: ['accounts'],
    summary: 'What staff have said in the last hour',
    response: orRefusal(announcements),
  }
  api.get('/api/announcements', { schema }, async ({ caller }) => {
    const entries = (await saidLately(caller.account)).filter(({ at }) => at >= caller.row.createdAt)
    const table = entries.length > 0 && (await directory.tableOf(caller.account))
    const own = entries.filter(({ action, tableId }) => action === 'announce' || tableId === table)
    return own
      .slice(0, mostShown)
      .toReversed()
      .map((entry) => ({ id: entry.id, text: detail.parse(entry.detail).text }))
  })
}
