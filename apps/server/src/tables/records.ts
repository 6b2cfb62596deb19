import type { Effect, EndedEffect } from '@seatkeeper/table'
import { Prisma } from '../generated/prisma/client.ts'
import type { EffectWork } from './effects.ts'

export const isLive = { status: { in: ['waiting', 'playing'] } } satisfies Prisma.GameTableWhereInput
export const isLiveSql = Prisma.sql`status IN ('waiting', 'playing')`

/** Keeps the rows that say who sits where, and how each match ended, in step with the journal. */
export async function keepRecords(effect: Effect, work: EffectWork): Promise<unknown> {
  const { tx, table: tableId } = work
  switch (effect.type) {
    case 'started':
      return tx.gameTable.updateMany({
        where: { id: tableId },
        data: { status: 'playing', startedAt: new Date(work.at) },
      })
    case 'dealt_in': {
      const { account: accountId, seat } = effect
      return tx.participant.upsert({
        where: { tableId_accountId: { tableId, accountId } },
        create: { tableId, accountId, seat, createdAt: new Date(work.at) },
        update: { seat, status: 'playing' },
      })
    }
    case 'abandon':
    case 'kicked':
      return tx.participant.updateMany({
        where: { tableId, accountId: effect.account },
        data: { status: effect.type === 'abandon' ? 'abandoned' : 'kicked' },
      })
    case 'ended':
      return recordEnding(effect, work)
    case 'seat_freed':
      return tx.liveSeat.deleteMany({ where: { tableId, accountId: effect.account } })
    default:
      return effect.type satisfies 'absence'
  }
}

async function recordEnding({ ending, reason, players }: EndedEffect, work: EffectWork): Promise<void> {
  const { tx, table: tableId } = work
  const voidReason = ending.kind === 'void' ? (reason ?? ending.by) : null
  await tx.gameTable.updateMany({
    where: { id: tableId },
    data: { status: ending.kind, endedAt: new Date(work.at), code: null, voidReason },
  })
  // A match that waited for its one human in vain leaves no record.
  if (ending.kind === 'closed') await tx.participant.deleteMany({ where: { tableId } })
  for (const { account: accountId, seat, status } of players) {
    const standing = ending.kind === 'finished' ? ending.standings[seat] : undefined
    await tx.participant.updateMany({ where: { tableId, accountId }, data: { status, ...standing } })
  }
  // A table whose journal cannot be read names no players.
  await tx.participant.updateMany({ where: { tableId, status: 'playing' }, data: { status: 'stayed' } })
  await tx.liveSeat.deleteMany({ where: { tableId } })
}
