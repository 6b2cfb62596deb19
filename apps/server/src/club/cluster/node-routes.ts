import { nodesApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import { type LeasedNode, nodesQuery } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import { audited } from '../staff/audit.ts'
import { sliceOf } from '../staff/list-paging.ts'
import { isLive } from '../tables/records.ts'

const readNodes = (db: Transaction) => db.$queryRawUnsafe<LeasedNode[]>(nodesQuery)

export function nodeRoutes(admin: AdminApi, db: Database): void {
  admin.serve(nodesApi.list, async ({ page, order }) => {
    const owned = await db.gameTable.groupBy({
      by: ['ownerNode'],
      where: { ...isLive, dormantUntil: null },
      _count: true,
    })
    const rows = (await readNodes(db)).map(({ id, url, startedAt, draining, left }) => {
      const state = left <= 0 ? 'down' : draining ? 'draining' : 'serving'
      const tables = owned.find(({ ownerNode }) => ownerNode === id)?._count ?? 0
      return { id, url, startedAt, state, tables } as const
    })
    const { skip, take } = sliceOf(page)
    return { total: rows.length, rows: (order === 'asc' ? rows : rows.toReversed()).slice(skip, skip + take) }
  })

  admin.serve(nodesApi.setDraining, ({ id, draining, reason }, staff) =>
    audited(db, staff, async (work) => {
      // Or the last two nodes could be drained at once, each for the other's sake.
      await work.tx.$executeRaw`SELECT FROM "Node" ORDER BY id FOR UPDATE`
      const serving = (await readNodes(work.tx)).filter((node) => node.left > 0 && !node.draining)
      if (draining && serving.every((node) => node.id === id)) return refuse('conflict', 'last_node')
      const { count } = await work.tx.node.updateMany({ where: { id }, data: { draining } })
      if (count === 0) return refuse('not_found')
      return { action: draining ? 'node_drain' : 'node_serve', reason, detail: { node: id }, answer: {} }
    }),
  )
}
