import { rematchOffer } from '@seatkeeper/api/accounts'
import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Notifier } from '../../club/notices/notifier.ts'
import { isBlockedAt } from '../../club/people/blocks.ts'
import type { Effects, EffectWork } from '../../club/tables/effects.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'

export interface RematchOfferDependencies {
  db: Database
  effects: Effects
  notifier: Notifier
}

export function serveRematchOffers(api: Api, { db, effects, notifier }: RematchOfferDependencies): void {
  /** An offer ends when the rematch starts, and changes when its host leaves. */
  async function tellFormerPlayers(tx: Transaction, changes: EffectWork[]): Promise<void> {
    const where = { status: 'stayed', table: { rematchId: { in: changes.map(({ table }) => table) } } } as const
    for (const { accountId, tableId } of await tx.participant.findMany({ where })) {
      changes[0]?.afterCommit(() =>
        notifier.notify(accountId, { type: 'changed', path: `/api/matches/${tableId}/rematch` }),
      )
    }
  }
  effects.handle(async (effect, work) => {
    if (['started', 'seat_freed', 'ended'].includes(effect.type)) work.gather(tellFormerPlayers, work)
  })

  const summary = 'Who is waiting at a rematch, for those who played'
  const schema = { tags: ['tables'], summary, params: z.object({ id }), response: orRefusal(rematchOffer) }
  api.get('/api/matches/:id/rematch', { schema }, async ({ caller, params }) => {
    const played = { some: { accountId: caller.account, status: 'stayed' } } as const
    const tableId = (await db.gameTable.findUnique({ where: { id: params.id, participants: played } }))?.rematchId
    const isWaiting = tableId && (await db.gameTable.count({ where: { id: tableId, status: 'waiting' } })) > 0
    const isOffered = isWaiting && !(await isBlockedAt(db, tableId, caller.account))
    const first = isOffered ? await db.liveSeat.findFirst({ where: { tableId }, orderBy: { createdAt: 'asc' } }) : null
    const host = first && (await db.account.findUnique({ where: { id: first.accountId } }))
    return { by: host?.name ?? null }
  })
}
