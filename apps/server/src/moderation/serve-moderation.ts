import { inboxApi, overviewApi } from '@seatkeeper/protocol/admin'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import { abandonRoutes } from './abandon-routes.ts'
import { accountActionRoutes } from './account-routes.ts'
import { appealRoutes } from './appeal-routes.ts'
import { audited } from './audit.ts'
import { auditRoutes } from './audit-routes.ts'
import { penaltyRoutes } from './penalty-routes.ts'
import { playerRoutes } from './player-routes.ts'
import { reportRoutes } from './report-routes.ts'
import { roomActionRoutes } from './room-action-routes.ts'
import { roomRoutes } from './room-routes.ts'
import { sanctionRoutes } from './sanction-routes.ts'

export function serveModeration(admin: AdminApi, { storage: { db }, settings }: Context, core: Core): void {
  const { accounts, logins, discipline, tables, notifier } = core
  abandonRoutes(admin, db)
  penaltyRoutes(admin, db, discipline.penalties)
  sanctionRoutes(admin, db, discipline.sanctions)
  appealRoutes(admin, db, discipline.appeals)
  reportRoutes(admin, db, discipline.sanctions)
  playerRoutes(admin, db, notifier)
  accountActionRoutes(admin, db, accounts, logins)
  roomRoutes(admin, db, tables)
  roomActionRoutes(admin, db, tables, notifier)
  auditRoutes(admin, db)

  admin.serve(inboxApi.counts, async () => ({
    appeals: await db.appeal.count({ where: { outcome: null } }),
    reports: await db.report.count({ where: { outcome: null } }),
  }))

  admin.serve(overviewApi.policy, async () => settings)

  admin.serve(overviewApi.announce, ({ text, reason }, staff) =>
    audited(db, staff, async (work) => {
      work.afterCommit(() => notifier.notifyAll({ type: 'announcement', text }))
      return { action: 'announce', reason, detail: { text }, answer: {} }
    }),
  )
}
