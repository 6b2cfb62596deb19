import { reportsApi } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { Sanctions } from '../../club/discipline/sanctions.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import { ofPlayer, withPlayer } from './filters.ts'
import { imposeSanction } from './sanction-routes.ts'

const withBoth = { ...withPlayer, reporter: withPlayer.account }

export function reportRoutes(admin: AdminApi, db: Database, sanctions: Sanctions): void {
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

  admin.serve(reportsApi.decide, ({ id, sanction, reason }, staff) =>
    audited(db, staff, async (work) => {
      const outcome = sanction ? 'acted' : 'dismissed'
      const [report] = await work.tx.report.updateManyAndReturn({
        where: { id, outcome: null },
        data: { outcome, sanction: sanction?.kind, reason, handlerName: staff.name, decidedAt: new Date(work.at) },
      })
      if (!report) {
        const exists = await work.tx.report.count({ where: { id } })
        return exists ? refuse('conflict', 'already_decided') : refuse('not_found')
      }
      const { accountId, tableId } = report
      const done = sanction
        ? await imposeSanction(work, sanctions, { ...sanction, account: accountId, reason, by: staff.name })
        : ({ action: 'report_dismiss', reason, accountId } as const)
      return isRefusal(done) ? done : { ...done, tableId, answer: {} }
    }),
  )
}
