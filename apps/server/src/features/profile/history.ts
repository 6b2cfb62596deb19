import type { AccountExport, Me, Profile } from '@seatkeeper/api/accounts'
import { botLevel, dropReport } from '@seatkeeper/protocol'
import { findLogins } from '../../club/accounts/login-routes.ts'
import { findAbandons, findSanctions } from '../../club/discipline/records.ts'
import { findBlocks } from '../../club/people/blocks.ts'
import { hiddenAmong } from '../../club/people/hidden.ts'
import { rankOf } from '../../club/ratings/leaderboard.ts'
import { toRatingChange } from '../../club/ratings/ledger.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import { findMatches } from '../../club/tables/match-history.ts'
import { everyRow, type Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'

/** Newest first. */
async function findRatingChanges(db: Database, where: { accountId: string; game?: string }, slice: Slice) {
  return (await db.ratingChange.findMany({ where, orderBy: { id: 'desc' }, ...slice })).map(toRatingChange)
}

export async function readProfile(db: Database, ratings: Ratings, accountId: string, game: string): Promise<Profile> {
  const serverTime = Date.now()
  const { rating = ratings.start, matches } = (await ratings.row(accountId, game)) ?? {}
  const finished = { accountId, table: { game, practice: false }, status: 'stayed', place: { not: null } } as const
  const counting = { accountId, pardonedAt: null, countsUntil: { gt: new Date(serverTime) } }
  return {
    serverTime,
    rating,
    rank: matches ? await rankOf(db, game, rating) : null,
    finished: await db.participant.count({ where: finished }),
    won: await db.participant.count({ where: { ...finished, place: 1 } }),
    counting: await db.penalty.count({ where: counting }),
    ratings: (await findRatingChanges(db, { accountId, game }, { skip: 0, take: 100 })).reverse(),
    sanctions: await findSanctions(db, { accountId }, { skip: 0, take: 20 }),
  }
}

export async function exportAccount(db: Database, account: Me): Promise<AccountExport> {
  const accountId = account.id
  const absences = await everyRow((slice) =>
    db.absence.findMany({ where: { accountId }, orderBy: [{ since: 'desc' }, { beganSeq: 'desc' }], ...slice }),
  )
  const chat = await everyRow((slice) =>
    db.chatLine.findMany({ where: { accountId }, orderBy: { id: 'desc' }, ...slice }),
  )
  const own = { where: { accountId }, omit: { accountId: true } }
  const attempts = await everyRow((slice) =>
    db.dailyAttempt.findMany({ where: { accountId }, orderBy: [{ game: 'asc' }, { day: 'desc' }], ...slice }),
  )
  const invitations = await db.tableInvitation.findMany({ where: { inviterId: accountId } })
  const entries = await everyRow((slice) =>
    db.entrant.findMany({
      where: { accountId },
      include: { tournament: true },
      orderBy: { tournamentId: 'asc' },
      ...slice,
    }),
  )
  const { recoveryCodeMadeAt } = await db.account.findUniqueOrThrow({ where: { id: accountId } })
  const sightings = await everyRow((slice) => db.sighting.findMany({ ...own, orderBy: { hash: 'asc' }, ...slice }))
  const clockUse = await everyRow((slice) => db.clockUse.findMany({ ...own, orderBy: { tableId: 'asc' }, ...slice }))
  const reports = await everyRow((slice) =>
    db.report.findMany({ where: { reporterId: accountId }, orderBy: { id: 'asc' }, ...slice }),
  )
  return {
    account,
    matches: await everyRow((slice) => findMatches(db, accountId, slice)),
    ratings: await everyRow((slice) => findRatingChanges(db, { accountId }, slice)),
    absences: absences.map(({ tableId, since, until, report, ...facts }) => ({
      ...facts,
      table: tableId,
      since: since.getTime(),
      until: until.getTime(),
      report: dropReport.nullable().parse(report),
    })),
    abandons: await everyRow((slice) => findAbandons(db, { accountId }, slice)),
    sanctions: await everyRow((slice) => findSanctions(db, { accountId }, slice)),
    botTables: (await db.botTable.findMany(own)).map((row) => ({ ...row, botLevel: botLevel.parse(row.botLevel) })),
    dailyDeals: attempts.map(({ game, day, tableId, score }) => ({ game, day, table: tableId, score })),
    statistics: await db.playerStatistics.findMany(own),
    chat: chat.map(({ tableId, text, original, at }) => ({ table: tableId, text: original ?? text, at: at.getTime() })),
    sightings: sightings.map(({ kind, hash, lastSeenAt }) => ({ kind, hash, at: lastSeenAt.getTime() })),
    clockUse: clockUse.map(({ tableId, moves, slowMoves }) => ({ table: tableId, moves, slowMoves })),
    reports: reports.map(({ tableId, note, reply, createdAt }) => ({ table: tableId, note, reply, at: +createdAt })),
    notifications: await db.pushSubscription.findMany({ where: { login: { accountId } } }),
    hidden: (await hiddenAmong(db, [accountId])).has(accountId),
    tournaments: entries.map(({ tournament: { id, name }, checkedIn, place, seasonPoints }) => {
      return { id, name, checkedIn, place, seasonPoints }
    }),
    logins: await everyRow((slice) => findLogins(db, accountId, slice)),
    recoveryCodeMadeAt: recoveryCodeMadeAt?.getTime() ?? null,
    blocks: await findBlocks(db, accountId),
    invitations: invitations.map(({ tableId, inviteeId, declined, createdAt }) => {
      return { table: tableId, to: inviteeId, declined, at: createdAt.getTime() }
    }),
  }
}
