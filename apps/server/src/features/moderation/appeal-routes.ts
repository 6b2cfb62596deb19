import { appealsApi } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { Appeals } from '../../club/discipline/appeals.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import { ofPlayer, withPlayer } from './filters.ts'

export function appealRoutes(admin: AdminApi, db: Database, appeals: Appeals): void {
  admin.serve(appealsApi.list, (query) => {
    const where = { ...ofPlayer(query.player), outcome: query.state === 'open' ? null : query.state }
    return pageFrom(query, db.appeal.count({ where }), async (page) => {
      const found = await db.appeal.findMany({ where, include: withPlayer, ...page })
      return found.map((appeal) => ({ ...appeal, player: appeal.account }))
    })
  })

  admin.serve(appealsApi.read, async ({ id }) => {
    const appeal = await db.appeal.findUnique({ where: { id }, include: withPlayer })
    return appeal ? { ...appeal, player: appeal.account } : refuse('not_found')
  })

  admin.serve(appealsApi.claim, ({ id, mine, reason }, staff) =>
    audited(db, staff, async (work) => {
      const appeal = await appeals.claim(work, id, mine ? staff : null)
      if (isRefusal(appeal)) return appeal
      const action = mine ? 'appeal_claim' : 'appeal_release'
      return { action, reason, accountId: appeal.accountId, detail: { abandon: id }, answer: {} }
    }),
  )

  admin.serve(appealsApi.decide, ({ id, outcome, reply, reason }, staff) =>
    audited(db, staff, async (work) => {
      const appeal = await appeals.decide(work, id, { outcome, reply, handler: staff })
      if (isRefusal(appeal)) return appeal
      const action = outcome === 'upheld' ? 'appeal_uphold' : 'appeal_pardon'
      return { action, reason, accountId: appeal.accountId, detail: { abandon: id, reply }, answer: {} }
    }),
  )
}
