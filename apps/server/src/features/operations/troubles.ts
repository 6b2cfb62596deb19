import { overviewApi } from '@seatkeeper/api/admin'
import type { Tables } from '../../club/cluster/tables.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import type { Adoption } from '../../club/tables/adoption.ts'
import type { Database } from '../../platform/database/storage.ts'

const mostOfEachKind = 50

/** What the server keeps trying, and cannot put right by itself. */
export function troubleRoute(admin: AdminApi, db: Database, tables: Tables, adoption: Adoption): void {
  admin.serve(overviewApi.troubles, async () => {
    const where = { failure: { not: null } }
    const failing = await db.pendingEffect.findMany({ where, orderBy: { id: 'asc' }, take: mostOfEachKind })
    const setAside = (await tables.list()).flatMap(({ id, at, setAside: reason }) =>
      reason === undefined ? [] : { kind: 'step' as const, table: id, at, reason },
    )
    const unknown = [...adoption.leftAlone].map(([table, facts]) => ({ kind: 'unknown' as const, table, ...facts }))
    return [
      ...unknown.slice(0, mostOfEachKind),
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
