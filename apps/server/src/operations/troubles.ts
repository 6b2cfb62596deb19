import { overviewApi } from '@seatkeeper/protocol/admin'
import type { AdminApi } from '../staff/admin-api.ts'
import type { Database } from '../storage/storage.ts'
import type { Tables } from '../tables/tables.ts'

const mostOfEachKind = 50

/** What the server keeps trying, and cannot put right by itself. */
export function troubleRoute(admin: AdminApi, db: Database, tables: Tables): void {
  admin.serve(overviewApi.troubles, async () => {
    const where = { failure: { not: null } }
    const failing = await db.pendingEffect.findMany({ where, orderBy: { id: 'asc' }, take: mostOfEachKind })
    const setAside = (await tables.list()).flatMap(({ id, at, setAside: reason }) =>
      reason === undefined ? [] : { kind: 'step' as const, table: id, at, reason },
    )
    return [
      ...setAside.slice(0, mostOfEachKind),
      ...failing.map(({ tableId, at, failure }) => ({
        kind: 'effect' as const,
        table: tableId,
        at: at.getTime(),
        reason: failure ?? '',
      })),
    ]
  })
}
