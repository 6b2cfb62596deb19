import { type AbandonFilter, type AbandonRow, abandonsApi } from '@seatkeeper/api/admin'
import { timeline as timelineSchema } from '@seatkeeper/api/discipline'
import { dropReport, refuse } from '@seatkeeper/protocol'
import { findAbandons, toAbandonRecord, withPenalty } from '../../club/discipline/records.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import { summariseAbandon } from './abandon-summary.ts'
import { csvOf } from '../../platform/http/csv.ts'
import { between, ofPlayer, withPlayer } from './filters.ts'

const include = { ...withPenalty.include, ...withPlayer }
type Stored = Prisma.AbandonGetPayload<{ include: typeof include }>

function matching({ player, mode, cause, kind, ...times }: AbandonFilter): Prisma.AbandonWhereInput {
  return { ...ofPlayer(player), mode, cause, kind, at: between(times) }
}

function toRow(abandon: Stored, timeline = timelineSchema.parse(abandon.timeline)): AbandonRow {
  const gist = summariseAbandon(timeline, abandon.seat, abandon.cause, dropReport.nullable().parse(abandon.report))
  return { ...toAbandonRecord(abandon), player: abandon.account, gist }
}

export function abandonRoutes(admin: AdminApi, db: Database): void {
  admin.serve(abandonsApi.list, (query) => {
    const where = matching(query)
    return pageFrom(query, db.abandon.count({ where }), async (page) =>
      (await db.abandon.findMany({ where, include, ...page })).map((abandon) => toRow(abandon)),
    )
  })

  admin.serve(abandonsApi.export, async ({ sort, order, zone, ...filter }, _staff, reply) =>
    csvOf(
      reply,
      { name: 'abandons', sort, order, zone },
      ({ after, ...batch }) =>
        db.abandon.findMany({ where: { AND: [matching(filter), after] }, include, omit: { timeline: true }, ...batch }),
      {
        'Time (zone)': (row) => row.at,
        Player: (row) => row.account.name,
        'Player id': (row) => row.accountId,
        Mode: (row) => row.mode,
        Cause: (row) => row.cause,
        Kind: (row) => row.kind,
        Level: (row) => row.penalty?.level,
        'Rating deducted': (row) => row.penalty?.deducted,
        'Ban ends (zone)': (row) => row.penalty?.banEndsAt,
        'Table id': (row) => row.tableId,
        'Abandon id': (row) => row.id,
      },
    ),
  )

  admin.serve(abandonsApi.read, async ({ id }) => {
    const abandon = await db.abandon.findUnique({ where: { id }, include })
    if (!abandon) return refuse('not_found')
    const { seat, originalKind, penalty } = abandon
    const timeline = timelineSchema.parse(abandon.timeline)
    const accounts = timeline.seats.flatMap(({ account }) => account ?? [])
    const because = penalty?.because ?? []
    return {
      ...toRow(abandon, timeline),
      seat,
      originalKind,
      timeline,
      players: await db.account.findMany({ where: { id: { in: accounts } }, ...withPlayer.account }),
      earlier: await findAbandons(db, { id: { in: because } }, { skip: 0, take: because.length }),
      pardon: penalty?.pardonedAt
        ? { at: penalty.pardonedAt, by: penalty.pardonedBy, reason: penalty.pardonReason }
        : null,
    }
  })
}
