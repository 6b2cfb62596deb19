import { type PlayerRow, playersApi } from '@seatkeeper/api/admin'
import { dropReport, refuse } from '@seatkeeper/protocol'
import { banInForce, sanctionInForce, stillCounting } from '../../club/discipline/restrictions.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import { toRatingChange } from '../../club/ratings/ledger.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { pageFrom, sliceOf } from '../../club/staff/list-paging.ts'
import { findMatches } from '../../club/tables/match-history.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Account } from '../../platform/generated/prisma/client.ts'
import { accountsByRating } from './by-rating.ts'
import { accountsMatching, between, withPlayer } from './filters.ts'

interface PlayerDependencies {
  db: Database
  games: GameCatalogue
  ratings: Ratings
  notifier: Notifier
}

/** Reading about players. */
export function playerRoutes(admin: AdminApi, { db, games, ratings, notifier }: PlayerDependencies): void {
  async function toRow(account: Account): Promise<PlayerRow> {
    return { ...account, ...(await ratings.summary(account.id)), registered: account.nameKey !== null }
  }

  admin.serve(playersApi.list, (query) => {
    const { game = games.first.id, sort, order } = query
    const where = query.player ? accountsMatching(query.player) : {}
    return pageFrom(query, db.account.count({ where }), async (page) => {
      const accounts = await (sort === 'rating'
        ? accountsByRating(db, where, { game, start: ratings.start, order }, page)
        : db.account.findMany({ where, ...page }))
      return Promise.all(accounts.map(toRow))
    })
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
      ...(await toRow(account)),
      online: notifier.connectionsOf(accountId).length > 0,
      tableId: (await db.liveSeat.findUnique({ where: { accountId } }))?.tableId ?? null,
      restrictions: [...restrictions],
      counting: await db.penalty.count({ where: { accountId, ...stillCounting(now) } }),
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
    const tables = await db.gameTable.findMany({ where: { id: { in: found.map(({ tableId }) => tableId) } } })
    return {
      total: await db.absence.count({ where }),
      rows: found.map((absence) => ({
        ...absence,
        player: absence.account,
        game: tables.find(({ id }) => id === absence.tableId)?.game ?? null,
        report: dropReport.nullable().parse(absence.report),
      })),
    }
  })

  admin.serve(playersApi.notes, (query) => {
    const where = { accountId: query.id }
    return pageFrom(query, db.staffNote.count({ where }), (page) => db.staffNote.findMany({ where, ...page }))
  })
}
