import { id } from '@seatkeeper/protocol'
import { rematchOffer } from '@seatkeeper/protocol/accounts'
import * as z from 'zod'
import type { Api } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import type { Database } from '../storage/storage.ts'

export function rematchRoute(api: Api, db: Database): void {
  const summary = 'Who is waiting at a rematch, for those who played'
  const schema = { tags: ['tables'], summary, params: z.object({ id }), response: orRefusal(rematchOffer) }
  api.get('/api/matches/:id/rematch', { schema }, async ({ caller, params }) => {
    const played = { some: { accountId: caller.account, status: 'stayed' } } as const
    const tableId = (await db.gameTable.findUnique({ where: { id: params.id, participants: played } }))?.rematchId
    const first = tableId ? await db.liveSeat.findFirst({ where: { tableId }, orderBy: { createdAt: 'asc' } }) : null
    const host = first && (await db.account.findUnique({ where: { id: first.accountId } }))
    return { by: host?.name ?? null }
  })
}
