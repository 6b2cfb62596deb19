import { type PenaltyFilter, type PenaltyRow, penaltiesApi, rangeLimit, type StaffMember } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import { stillBinding } from '../../club/discipline/browser-restrictions.ts'
import type { Penalties } from '../../club/discipline/penalties.ts'
import { banInForce } from '../../club/discipline/restrictions.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited, type StaffAction } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import { csvOf } from '../../platform/http/csv.ts'
import { between, ofPlayer, withPlayer } from './filters.ts'

function matching({ player, state, ...times }: PenaltyFilter): Prisma.PenaltyWhereInput {
  const now = new Date()
  const states = {
    active: banInForce(now),
    past: { pardonedAt: null, OR: [{ banEndsAt: null }, { banEndsAt: { lte: now } }] },
    pardoned: { pardonedAt: { not: null } },
  }
  return { ...ofPlayer(player), at: between(times), ...(state && states[state]) }
}

const standingIn = (range: { from: Date; to: Date }) => ({ at: between(range), pardonedAt: null })

export function penaltyRoutes(admin: AdminApi, db: Database, penalties: Penalties): void {
  async function rows(query: Pick<Prisma.PenaltyFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>) {
    const found = await db.penalty.findMany({
      ...query,
      include: { ...withPlayer, abandon: { select: { mode: true } } },
    })
    return found.map(({ account, abandon, ...penalty }): PenaltyRow => {
      const banned = penalty.banEndsAt !== null && penalty.banEndsAt > new Date()
      const state = penalty.pardonedAt ? 'pardoned' : banned ? 'active' : 'past'
      return { ...penalty, player: account, mode: abandon.mode, state }
    })
  }

  function pardon(staff: StaffMember, id: string, action: StaffAction) {
    return audited(db, staff, async (work) => {
      const done = await penalties.pardon(work, id, { by: staff.name, reason: action.reason })
      if (isRefusal(done)) return done
      const refund = done.refunded
      return { ...action, accountId: done.account, detail: { abandon: id, refund }, answer: { refund } }
    })
  }

  /** With the bans that deleted accounts have left on their browsers. */
  async function pardonableIn(range: { from: Date; to: Date }) {
    const now = new Date()
    const take = rangeLimit + 1
    const select = { id: true, accountId: true, deducted: true, banEndsAt: true }
    const onRecord = await db.penalty.findMany({ where: standingIn(range), select, take })
    const where = { at: between(range), tableId: { not: null }, ...stillBinding(now) }
    const bans = await db.browserRestriction.findMany({ where, take })
    const all = [
      ...bans.map(({ sourceId, accountId, endsAt }) => ({ id: sourceId, accountId, deducted: 0, banEndsAt: endsAt })),
      ...onRecord,
    ]
    return [...new Map(all.map((penalty) => [penalty.id, penalty])).values()]
  }

  admin.serve(penaltiesApi.list, (query) => {
    const where = matching(query)
    return pageFrom(query, db.penalty.count({ where }), (page) => rows({ where, ...page }))
  })

  admin.serve(penaltiesApi.export, async ({ sort, order, zone, ...filter }, _staff, reply) => {
    const where = matching(filter)
    return csvOf(
      reply,
      { name: 'penalties', sort, order, zone },
      ({ after, ...batch }) => rows({ where: { AND: [where, after] }, ...batch }),
      {
        'Time (zone)': (row) => row.at,
        Player: (row) => row.player.name,
        'Player id': (row) => row.player.id,
        Mode: (row) => row.mode,
        State: (row) => row.state,
        Level: (row) => row.level,
        'Rating deducted': (row) => row.deducted,
        'Ban ends (zone)': (row) => row.banEndsAt,
        Disqualified: (row) => row.disqualified,
        'Pardoned by': (row) => row.pardonedBy,
        'Abandon id': (row) => row.id,
      },
    )
  })

  admin.serve(penaltiesApi.pardon, ({ id, reason }, staff) => pardon(staff, id, { action: 'pardon', reason }))

  admin.serve(penaltiesApi.previewRange, async ({ from, to }) => {
    if (from >= to) return refuse('malformed', 'range_backwards')
    const found = await pardonableIn({ from, to })
    if (found.length > rangeLimit) return refuse('too_large', 'range_too_large')
    return {
      penalties: found.length,
      players: new Set(found.map(({ accountId }) => accountId)).size,
      refund: found.reduce((sum, { deducted }) => sum + deducted, 0),
      bans: found.filter(({ banEndsAt }) => banEndsAt && banEndsAt > new Date()).length,
    }
  })

  admin.serve(penaltiesApi.pardonRange, async ({ reason, expected, ...range }, staff) => {
    const found = await pardonableIn(range)
    if (found.length > rangeLimit) return refuse('too_large', 'range_too_large')
    if (found.length !== expected) return refuse('conflict', 'range_changed')
    const totals = { penalties: 0, refund: 0 }
    // A transaction each, so that moves are stored in between. If it is cut short, a second run finishes it.
    for (const { id } of found) {
      const done = await pardon(staff, id, { action: 'pardon_range', reason })
      if (isRefusal(done)) continue
      totals.penalties += 1
      totals.refund += done.refund
    }
    return totals
  })
}
