import { type AuditDetail, type SanctionFilter, type SanctionRow, sanctionsApi } from '@seatkeeper/api/admin'
import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import { sanctionInForce } from '../../club/discipline/restrictions.ts'
import type { SanctionOrder, Sanctions } from '../../club/discipline/sanctions.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited, record, type StaffAction } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { Prisma, Sanction } from '../../platform/generated/prisma/client.ts'
import { csvOf } from '../../platform/http/csv.ts'
import { between, ofPlayer, withPlayer } from './filters.ts'

const actions = { warning: 'warn', ban: 'ban', mute: 'mute', suspension: 'suspend' } as const

function matching({ player, kind, state, ...times }: SanctionFilter): Prisma.SanctionWhereInput {
  const now = new Date()
  const states: Record<SanctionRow['state'], Prisma.SanctionWhereInput> = {
    active: sanctionInForce(now),
    past: { liftedAt: null, OR: [{ kind: 'warning' }, { endsAt: { lte: now } }] },
    lifted: { liftedAt: { not: null } },
  }
  return { ...ofPlayer(player), kind, at: between(times), AND: state && states[state] }
}

function stateOf({ kind, endsAt, liftedAt }: Sanction): SanctionRow['state'] {
  if (liftedAt) return 'lifted'
  return kind === 'warning' || (endsAt && endsAt <= new Date()) ? 'past' : 'active'
}

export async function imposeSanction(
  work: UnitOfWork,
  sanctions: Sanctions,
  order: SanctionOrder,
): Promise<StaffAction | Refusal> {
  const sanction = await sanctions.impose(work, order)
  if (isRefusal(sanction)) return sanction
  const detail: AuditDetail = sanction.endsAt ? { until: sanction.endsAt.toISOString() } : {}
  return { action: actions[order.kind], reason: order.reason, accountId: order.account, detail }
}

export function sanctionRoutes(admin: AdminApi, db: Database, sanctions: Sanctions): void {
  async function rows(query: Pick<Prisma.SanctionFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>) {
    const found = await db.sanction.findMany({ ...query, include: withPlayer })
    return found.map((sanction): SanctionRow => ({ ...sanction, player: sanction.account, state: stateOf(sanction) }))
  }

  admin.serve(sanctionsApi.list, (query) => {
    const where = matching(query)
    return pageFrom(query, db.sanction.count({ where }), (page) => rows({ where, ...page }))
  })

  admin.serve(sanctionsApi.export, async ({ sort, order, zone, ...filter }, _staff, reply) => {
    const where = matching(filter)
    return csvOf(
      reply,
      { name: 'sanctions', sort, order, zone },
      ({ after, ...batch }) => rows({ where: { AND: [where, after] }, ...batch }),
      {
        'Time (zone)': (row) => row.at,
        Player: (row) => row.player.name,
        'Player id': (row) => row.player.id,
        Kind: (row) => row.kind,
        State: (row) => row.state,
        'Ends (zone)': (row) => row.endsAt,
        Reason: (row) => row.reason,
        'Imposed by': (row) => row.imposedBy,
        'Lifted by': (row) => row.liftedBy,
      },
    )
  })

  admin.serve(sanctionsApi.impose, ({ id, kind, duration, reason }, staff) =>
    audited(db, staff, async (work) => {
      const done = await imposeSanction(work, sanctions, { account: id, kind, duration, reason, by: staff.name })
      return isRefusal(done) ? done : { ...done, answer: {} }
    }),
  )

  admin.serve(sanctionsApi.imposeOnSeveral, ({ ids, ...order }, staff) =>
    audited(db, staff, async (work) => {
      const [last = '', ...others] = new Set(ids)
      const imposeOn = (account: string) => imposeSanction(work, sanctions, { ...order, account, by: staff.name })
      for (const account of others) {
        const done = await imposeOn(account)
        if (isRefusal(done)) return done
        await record(work.tx, staff, done)
      }
      const done = await imposeOn(last)
      return isRefusal(done) ? done : { ...done, answer: {} }
    }),
  )

  admin.serve(sanctionsApi.lift, ({ id, reason }, staff) =>
    audited(db, staff, async (work) => {
      const lifted = await sanctions.lift(work, id, staff.name)
      if (isRefusal(lifted)) return lifted
      return { action: 'lift', reason, accountId: lifted.accountId, detail: { sanction: lifted.kind }, answer: {} }
    }),
  )
}
