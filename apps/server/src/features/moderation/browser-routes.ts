import { browserRestrictionsApi } from '@seatkeeper/api/admin'
import { restrictionKind } from '@seatkeeper/api/discipline'
import { refuse } from '@seatkeeper/protocol'
import type { BrowserRestrictions } from '../../club/discipline/browser-restrictions.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { sliceOf } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import { type BrowserRestriction, Prisma } from '../../platform/generated/prisma/client.ts'

type Found = Omit<BrowserRestriction, 'browserHash'> & { name: string | null; total: number }

export function browserRoutes(admin: AdminApi, db: Database, restrictions: BrowserRestrictions): void {
  admin.serve(browserRestrictionsApi.list, async ({ id, page, order }) => {
    const { skip, take } = sliceOf(page)
    const ofPlayer = id
      ? Prisma.sql`AND "browserHash" IN (SELECT "browserHash" FROM "Login" WHERE "accountId" = ${id})`
      : Prisma.empty
    const found = await db.$queryRaw<Found[]>`
      SELECT bound.*, name, count(*) OVER ()::int AS total FROM (
        SELECT DISTINCT "sourceId", "accountId", kind::text, "tableId", at, "endsAt" FROM "BrowserRestriction"
        WHERE ("endsAt" IS NULL OR "endsAt" > ${new Date()}) ${ofPlayer}
      ) AS bound LEFT JOIN "Account" ON id = "accountId" AND "deletedAt" IS NULL
      ORDER BY at ${order === 'asc' ? Prisma.sql`ASC` : Prisma.sql`DESC`}, "sourceId" LIMIT ${take} OFFSET ${skip}`
    const rows = found.map(({ sourceId, accountId, name, kind, tableId, at, endsAt }) => ({
      id: sourceId,
      at,
      player: name === null ? null : { id: accountId, name },
      kind: restrictionKind.parse(kind),
      forAbandon: tableId !== null,
      endsAt,
    }))
    return { rows, total: found[0]?.total ?? 0 }
  })

  admin.serve(browserRestrictionsApi.free, ({ id, reason }, staff) =>
    audited(db, staff, async (work) => {
      const freed = await restrictions.free(work, { sourceId: id })
      if (!freed) return refuse('not_found')
      return {
        action: 'browsers_free',
        reason,
        accountId: freed.accountId,
        detail: { sanction: freed.kind },
        answer: {},
      }
    }),
  )
}
