import type { Effect, EndedEffect } from '@seatkeeper/table'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'
import type { EffectWork } from './effects.ts'

export const isLive = { status: { in: ['waiting', 'playing'] } } satisfies Prisma.GameTableWhereInput
export const isLiveSql = Prisma.sql`status IN ('waiting', 'playing')`

const recordStarts = (tx: Transaction, rows: { id: string; at: Date }[]) => tx.$executeRaw`
  UPDATE "GameTable" SET status = 'playing', "startedAt" = started.at
  FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS started(id text, at timestamptz)
  WHERE "GameTable".id = started.id`

/** A player who takes a seat back has a row already. */
const recordParticipants = (tx: Transaction, rows: Prisma.ParticipantCreateManyInput[]) => tx.$executeRaw`
  INSERT INTO "Participant" SELECT * FROM jsonb_populate_recordset(NULL::"Participant", ${JSON.stringify(rows)}::jsonb)
  ON CONFLICT ("tableId", "accountId") DO UPDATE SET seat = excluded.seat, status = excluded.status`

const freeSeats = (tx: Transaction, OR: { tableId: string; accountId: string }[]) =>
  tx.liveSeat.deleteMany({ where: { OR } })

/** Keeps the rows that say who sits where, and how each match ended, in step with the journal. */
export async function keepRecords(effect: Effect, work: EffectWork): Promise<unknown> {
  const { tx, table: tableId, gather } = work
  const at = new Date(work.at)
  switch (effect.type) {
    case 'started':
      return gather(recordStarts, { id: tableId, at })
    case 'dealt_in': {
      const { account: accountId, seat } = effect
      return gather(recordParticipants, { tableId, accountId, seat, status: 'playing', createdAt: at })
    }
    case 'practice':
      return tx.gameTable.updateMany({ where: { id: tableId }, data: { practice: true } })
    case 'abandon':
    case 'kicked':
      await work.flush()
      return tx.participant.updateMany({
        where: { tableId, accountId: effect.account },
        data: { status: effect.type === 'abandon' ? 'abandoned' : 'kicked' },
      })
    case 'ended':
      await work.flush()
      return recordEnding(effect, work)
    case 'seat_freed':
      return gather(freeSeats, { tableId, accountId: effect.account })
    default:
      return effect.type satisfies 'absence'
  }
}

/** A table whose journal cannot be read names no players, and those who were playing count as having stayed. */
async function recordEnding({ ending, reason, players }: EndedEffect, { tx, table, at }: EffectWork): Promise<void> {
  const voidReason = ending.kind === 'void' ? (reason ?? ending.by) : null
  const results = players.map(({ account, seat, status }) => {
    return { account, status, ...(ending.kind === 'finished' && ending.standings[seat]) }
  })
  await tx.$executeRaw`
    WITH ended AS (
      UPDATE "GameTable" SET status = ${ending.kind}::"TableStatus", "endedAt" = ${new Date(at)}, code = NULL,
        "voidReason" = ${voidReason}
      WHERE id = ${table}
    ), freed AS (
      DELETE FROM "LiveSeat" WHERE "tableId" = ${table}
    )
    UPDATE "Participant" AS player
    SET status = coalesce(result.status, nullif(former.status, 'playing'), 'stayed'), place = result.place, score = result.score
    FROM "Participant" AS former
    LEFT JOIN jsonb_to_recordset(${JSON.stringify(results)}::jsonb)
      AS result(account text, status "ParticipantStatus", place int, score int) ON result.account = former."accountId"
    WHERE former."tableId" = ${table} AND player."tableId" = ${table} AND player."accountId" = former."accountId"`
  // A match that waited for its one human in vain leaves no record.
  if (ending.kind === 'closed') await tx.participant.deleteMany({ where: { tableId: table } })
}
