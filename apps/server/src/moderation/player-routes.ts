import { dropReport, refuse } from '@seatkeeper/protocol'
import { type PlayerRow, playersApi } from '@seatkeeper/protocol/admin'
import { findMatches } from '../accounts/history.ts'
import { banInForce, sanctionInForce } from '../discipline/restrictions.ts'
import type { Account } from '../generated/prisma/client.ts'
import { toRatingChange } from '../ratings/ledger.ts'
import type { Notifier } from '../sockets/notifier.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import type { Database } from '../storage/storage.ts'
import { accountsMatching, between, withPlayer } from './filters.ts'
import { pageFrom, sliceOf } from './paging.ts'

const toRow = (account: Account): PlayerRow => ({ ...account, registered: account.nameKey !== null })

/** Reading about players. */
export function playerRoutes(admin: AdminApi, db: Database, notifier: Notifier): void {
  admin.serve(playersApi.list, (query) => {
    const where = query.player ? accountsMatching(query.player) : {}
    return pageFrom(query, db.account.count({ where }), async (page) =>
      (await db.account.findMany({ where, ...page })).map(toRow),
    )
  })

  admin.serve(playersApi.read, async ({ id: accountId }) => {
    const now = new Date()
    const account = await db.account.findUnique({
      where: { id: accountId },
      include: { sanctions: { where: sanctionInForce(now) }, penalties: { where: banInForce(now), take: 1 } },
    })
    if (!account) return refuse('not_found')
    const restrictions = new Set(account.sanctions.flatMap(({ kind }) => (kind === 'warning' ? [] : kind)))
    if (account.penalties.length > 0) restrictions.add('ban')
    return {
      ...toRow(account),
      online: notifier.connectionsOf(accountId).length > 0,
      tableId: (await db.liveSeat.findUnique({ where: { accountId } }))?.tableId ?? null,
      restrictions: [...restrictions],
      counting: await db.penalty.count({ where: { accountId, pardonedAt: null, countsUntil: { gt: now } } }),
    }
  })

  admin.serve(playersApi.matches, async ({ id: accountId, page, order }) => ({
    total: await db.participant.count({ where: { accountId } }),
    rows: await findMatches(db, accountId, sliceOf(page), order),
  }))

  admin.serve(playersApi.ledger, (query) => {
    const where = { accountId: query.id }
    return pageFrom(query, db.ratingChange.count({ where }), async (page) =>
      (await db.ratingChange.findMany({ where, ...page })).map(toRatingChange),
    )
  })

  admin.serve(playersApi.absences, async ({ id: accountId, reason, page, sort, order, ...times }) => {
    const where = { accountId, reason, until: between(times) }
    const orderBy = [{ [sort]: order }, { tableId: order }, { beganSeq: order }, { seat: order }]
    const found = await db.absence.findMany({ where, include: withPlayer, orderBy, ...sliceOf(page) })
    return {
      total: await db.absence.count({ where }),
      rows: found.map((absence) => ({
        ...absence,
        player: absence.account,
        report: dropReport.nullable().parse(absence.report),
      })),
    }
  })

  admin.serve(playersApi.notes, (query) => {
    const where = { accountId: query.id }
    return pageFrom(query, db.staffNote.count({ where }), (page) => db.staffNote.findMany({ where, ...page }))
  })
}
