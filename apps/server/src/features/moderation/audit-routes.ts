import { type AuditEntry, type AuditFilter, auditApi, auditEntry } from '@seatkeeper/api/admin'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import { csvOf } from '../../platform/http/csv.ts'
import { accountsMatching, between, idIn } from './filters.ts'

/** The log has no foreign key to join by, so a search goes through a list of ids. */
const mostPlayers = 2000

const storedFields = auditEntry.pick({ action: true, detail: true })

export function auditRoutes(admin: AdminApi, db: Database): void {
  async function accountIds(typed: string): Promise<string[]> {
    const id = idIn(typed)
    if (id) return [id]
    const found = await db.account.findMany({
      where: accountsMatching(typed),
      select: { id: true },
      take: mostPlayers + 1,
    })
    return found.map((account) => account.id)
  }

  async function matching({
    player,
    staff,
    action,
    ...times
  }: AuditFilter): Promise<Prisma.AuditEntryWhereInput | Refusal> {
    const ids = player ? await accountIds(player) : undefined
    if (ids && ids.length > mostPlayers) return refuse('too_large', 'search_too_wide')
    return { at: between(times), staffId: staff, action, accountId: { in: ids } }
  }

  async function entries(query: Prisma.AuditEntryFindManyArgs): Promise<AuditEntry[]> {
    const rows = await db.auditEntry.findMany(query)
    const ids = rows.flatMap(({ accountId }) => accountId ?? [])
    const players = await db.account.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } })
    return rows.map((row) => ({
      ...row,
      ...storedFields.parse(row),
      player: players.find(({ id }) => id === row.accountId) ?? null,
    }))
  }

  admin.serve(auditApi.list, async (query) => {
    const where = await matching(query)
    if (isRefusal(where)) return where
    return pageFrom(query, db.auditEntry.count({ where }), (page) => entries({ where, ...page }))
  })

  admin.serve(auditApi.export, async ({ sort, order, zone, ...filter }, _staff, reply) => {
    const where = await matching(filter)
    if (isRefusal(where)) return where
    return csvOf(
      reply,
      { name: 'audit-log', sort, order, zone },
      ({ after, ...batch }) => entries({ where: { AND: [where, after] }, ...batch }),
      {
        'Time (zone)': (entry) => entry.at,
        Staff: (entry) => entry.staffName,
        Action: (entry) => entry.action,
        Player: (entry) => entry.player?.name,
        'Player id': (entry) => entry.player?.id,
        'Table id': (entry) => entry.tableId,
        Reason: (entry) => entry.reason,
        Detail: (entry) => JSON.stringify(entry.detail),
      },
    )
  })
}
