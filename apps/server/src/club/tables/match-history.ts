import type { MatchRecord } from '@seatkeeper/api/accounts'
import type { Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { ParticipantStatus, TableStatus } from '../../platform/generated/prisma/client.ts'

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
    game: table.game,
    mode: table.mode,
    at: createdAt.getTime(),
    outcome: outcomeOf(status, table.status),
    practice: table.practice,
    place,
    score,
    others: table.participants.map(({ account }) => account.name),
    ratingDelta: sums.find(({ tableId }) => tableId === table.id)?._sum.delta ?? null,
  }))
}
