import type { AccountExport, Me } from '@seatkeeper/api/accounts'
import { botLevel, dropReport } from '@seatkeeper/protocol'
import { findLogins } from '../../club/accounts/login-routes.ts'
import { findAbandons, findSanctions } from '../../club/discipline/records.ts'
import { findBlocks } from '../../club/people/blocks.ts'
import { hiddenAmong } from '../../club/people/hidden.ts'
import { findRatingChanges } from '../../club/ratings/ledger.ts'
import { findMatches } from '../../club/tables/match-history.ts'
import { everyRow } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'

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
