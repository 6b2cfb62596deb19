import { reportsApi } from '@seatkeeper/api/admin'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import type { Sanctions } from '../../club/discipline/sanctions.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited, type StaffAction } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import { ofPlayer, withPlayer } from './filters.ts'
import { imposeSanction } from './sanction-routes.ts'

const withBoth = { ...withPlayer, reporter: withPlayer.account }

async function changeIfOpen(tx: Transaction, id: string, data: Prisma.ReportUpdateManyMutationInput) {
  const [report] = await tx.report.updateManyAndReturn({ where: { id, outcome: null }, data })
  if (report) return report
  return (await tx.report.count({ where: { id } })) ? refuse('conflict', 'already_decided') : refuse('not_found')
}

export function reportRoutes(admin: AdminApi, db: Database, sanctions: Sanctions, notifier: Notifier): void {
  admin.serve(reportsApi.list, (query) => {
    const where = { ...ofPlayer(query.player), outcome: query.state === 'open' ? null : query.state }
    return pageFrom(query, db.report.count({ where }), async (page) => {
      const found = await db.report.findMany({ where, include: withBoth, ...page })
      return found.map((report) => ({ ...report, player: report.account }))
    })
  })

  admin.serve(reportsApi.read, async ({ id }) => {
    const include = { ...withBoth, lines: { orderBy: { id: 'asc' } } } as const
    const report = await db.report.findUnique({ where: { id }, include })
    return report ? { ...report, player: report.account } : refuse('not_found')
  })

  admin.serve(reportsApi.claim, ({ id, mine, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      const handler = { handlerId: mine ? staff.id : null, handlerName: mine ? staff.name : null }
      const report = await changeIfOpen(tx, id, handler)
      if (isRefusal(report)) return report
      const { accountId, tableId } = report
      return { action: mine ? 'report_claim' : 'report_release', reason, accountId, tableId, answer: {} }
    }),
  )

  admin.serve(reportsApi.decide, ({ id, sanction, reason, reply }, staff) =>
    audited(db, staff, async (work) => {
      const report = await changeIfOpen(work.tx, id, {
        outcome: sanction ? 'acted' : 'dismissed',
        sanction: sanction?.kind,
        reason,
        reply: reply || null,
        handlerId: staff.id,
        handlerName: staff.name,
        decidedAt: new Date(work.at),
      })
      if (isRefusal(report)) return report
      const { accountId, reporterId, tableId } = report
      work.afterCommit(() => notifier.notify(reporterId, { type: 'account_changed' }))
      const done: StaffAction | Refusal = sanction
        ? await imposeSanction(work, sanctions, { ...sanction, account: accountId, reason, by: staff.name })
        : { action: 'report_dismiss', reason, accountId }
      return isRefusal(done)
        ? done
        : { ...done, tableId, detail: { ...done.detail, ...(reply && { reply }) }, answer: {} }
    }),
  )
}
