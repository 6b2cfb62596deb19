import { announcements } from '@seatkeeper/protocol/accounts'
import * as z from 'zod'
import type { Api } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import type { Database } from '../storage/storage.ts'

const shownFor = 60 * 60_000
const mostShown = 3
const detail = z.object({ text: z.string() })

/** Read from the audit log, so that someone who was reconnecting at that moment is told too. */
export function announcementRoute(api: Api, db: Database): void {
  const schema = {
    tags: ['accounts'],
    summary: 'What staff have said in the last hour',
    response: orRefusal(announcements),
  }
  api.get('/api/announcements', { schema }, async ({ caller }) => {
    const { createdAt } = await db.account.findUniqueOrThrow({ where: { id: caller.account } })
    const seat = await db.liveSeat.findUnique({ where: { accountId: caller.account } })
    const entries = await db.auditEntry.findMany({
      where: {
        at: { gte: new Date(Math.max(Date.now() - shownFor, +createdAt)) },
        OR: [{ action: 'announce' }, ...(seat ? [{ action: 'room_message', tableId: seat.tableId }] : [])],
      },
      orderBy: { at: 'desc' },
      take: mostShown,
    })
    return entries.toReversed().map((entry) => ({ id: entry.id, text: detail.parse(entry.detail).text }))
  })
}
