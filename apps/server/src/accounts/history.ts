import { dropReport, type Instant } from '@seatkeeper/protocol'
import type { AccountExport, MatchRecord, Profile } from '@seatkeeper/protocol/accounts'
import { findAbandons, findSanctions } from '../discipline/records.ts'
import type { ParticipantStatus, TableStatus } from '../generated/prisma/client.ts'
import { leaderLine } from '../ratings/leaderboard.ts'
import { toRatingChange } from '../ratings/ledger.ts'
import { everyRow, type Slice } from '../storage/paging.ts'
import type { Database } from '../storage/storage.ts'
import { toMe } from './accounts.ts'

function outcomeOf(player: ParticipantStatus, table: TableStatus): MatchRecord['outcome'] {
  if (player === 'abandoned' || player === 'kicked') return player
  if (table === 'finished' || table === 'void') return table
  return 'playing'
}

export async function findMatches(
  db: Database,
  accountId: string,
  slice: Slice,
  order: 'asc' | 'desc' = 'desc',
): Promise<MatchRecord[]> {
  const others = { where: { accountId: { not: accountId } }, select: { account: { select: { name: true } } } }
  const rows = await db.participant.findMany({
    where: { accountId },
    orderBy: [{ createdAt: order }, { tableId: 'asc' }],
    include: { table: { include: { participants: { ...others, orderBy: { seat: 'asc' } } } } },
    ...slice,
  })
  const sums = await db.ratingChange.groupBy({
    by: 'tableId',
    where: { accountId, tableId: { in: rows.map(({ tableId }) => tableId) } },
    _sum: { delta: true },
  })
  return rows.map(({ table, status, place, score, createdAt }) => ({
    table: table.id,
    mode: table.mode,
    at: createdAt.getTime(),
    outcome: outcomeOf(status, table.status),
    place,
    score,
    others: table.participants.map(({ account }) => account.name),
    ratingDelta: sums.find(({ tableId }) => tableId === table.id)?._sum.delta ?? null,
  }))
}

/** Newest first. */
async function findRatingChanges(db: Database, accountId: string, slice: Slice) {
  return (await db.ratingChange.findMany({ where: { accountId }, orderBy: { id: 'desc' }, ...slice })).map(
    toRatingChange,
  )
}

export async function readProfile(db: Database, accountId: string, serverTime: Instant): Promise<Profile> {
  const { rating } = await db.account.findUniqueOrThrow({ where: { id: accountId } })
  const finished = { accountId, status: 'stayed', place: { not: null } } as const
  const counting = { accountId, pardonedAt: null, countsUntil: { gt: new Date(serverTime) } }
  return {
    serverTime,
    rating,
    rank: (await leaderLine(db, accountId))?.rank ?? null,
    finished: await db.participant.count({ where: finished }),
    won: await db.participant.count({ where: { ...finished, place: 1 } }),
    counting: await db.penalty.count({ where: counting }),
    ratings: (await findRatingChanges(db, accountId, { skip: 0, take: 100 })).reverse(),
    sanctions: await findSanctions(db, { accountId }, { skip: 0, take: 20 }),
  }
}

export async function exportAccount(db: Database, accountId: string): Promise<AccountExport> {
  const absences = await everyRow((slice) =>
    db.absence.findMany({ where: { accountId }, orderBy: [{ since: 'desc' }, { beganSeq: 'desc' }], ...slice }),
  )
  const chat = await everyRow((slice) =>
    db.chatLine.findMany({ where: { accountId }, orderBy: { id: 'desc' }, ...slice }),
  )
  return {
    account: toMe(await db.account.findUniqueOrThrow({ where: { id: accountId } })),
    matches: await everyRow((slice) => findMatches(db, accountId, slice)),
    ratings: await everyRow((slice) => findRatingChanges(db, accountId, slice)),
    absences: absences.map(({ tableId, since, until, report, ...facts }) => ({
      ...facts,
      table: tableId,
      since: since.getTime(),
      until: until.getTime(),
      report: dropReport.nullable().parse(report),
    })),
    abandons: await everyRow((slice) => findAbandons(db, { accountId }, slice)),
    sanctions: await everyRow((slice) => findSanctions(db, { accountId }, slice)),
    chat: chat.map(({ tableId, text, at }) => ({ table: tableId, text, at: at.getTime() })),
  }
}
