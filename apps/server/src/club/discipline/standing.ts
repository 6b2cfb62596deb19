import type { Standing } from '@seatkeeper/api/discipline'
import type { Instant } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import { findAbandons, findSanctions } from './records.ts'
import { banInForce, sanctionInForce } from './restrictions.ts'

const latest = { skip: 0, take: 5 }

function merge<Item extends { id: string }>(inForce: Item[], unseen: Item[]) {
  const others = unseen.filter((item) => !inForce.some(({ id }) => id === item.id))
  return [
    ...inForce.map((item) => ({ ...item, inForce: true })),
    ...others.map((item) => ({ ...item, inForce: false })),
  ]
}

async function readStanding(db: Database, accountId: string, serverTime: Instant): Promise<Standing> {
  const now = new Date(serverTime)
  const unseen = { accountId, seenAt: null }
  return {
    serverTime,
    abandons: merge(
      await findAbandons(db, { accountId, penalty: { accountId, ...banInForce(now) } }, latest),
      await findAbandons(db, unseen, latest),
    ),
    sanctions: merge(
      await findSanctions(db, { accountId, ...sanctionInForce(now) }, latest),
      await findSanctions(db, { ...unseen, kind: 'warning', liftedAt: null }, latest),
    ),
  }
}

/** What a player must be told: whatever binds them now, and whatever they have not yet dismissed. */
export function standingsIn(db: Database): (account: string, serverTime: Instant) => Promise<Standing> {
  // Every page asks, and most players have no record at all.
  const recordsOf = batchedRows(
    (ids) => db.$queryRaw<{ accountId: string }[]>`
      SELECT "accountId" FROM "Abandon" WHERE "accountId" = ANY(${ids})
      UNION SELECT "accountId" FROM "Sanction" WHERE "accountId" = ANY(${ids})`,
    ({ accountId }) => accountId,
  )
  return async (account, serverTime) =>
    (await recordsOf(account)).length > 0
      ? readStanding(db, account, serverTime)
      : { serverTime, abandons: [], sanctions: [] }
}

/** `id` is an abandon's or a sanction's. */
export async function dismissNotice(db: Database, accountId: string, id: string, at: Instant): Promise<void> {
  const dismissal = { where: { id, accountId }, data: { seenAt: new Date(at) } }
  await db.$transaction([db.abandon.updateMany(dismissal), db.sanction.updateMany(dismissal)])
}
