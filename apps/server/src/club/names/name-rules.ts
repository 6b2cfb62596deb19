import { nameKey } from '@seatkeeper/api/accounts'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { WordFilter } from '../words/word-filter.ts'
import { looksLike, skeletonOf } from './look-alikes.ts'
import { isReserved, withoutPunctuation } from './reserved-names.ts'

const mostCompared = 500
const filledAtOnce = 200

/** What a registered account stores beside its name. */
export const keysOf = (name: string) => ({ nameKey: nameKey(name), nameSkeleton: skeletonOf(name) })

/** Whether another player has registered this name, or one like it. Others who ask for its like wait for the transaction. */
export async function refusalIfTaken(tx: Transaction, account: string, name: string): Promise<Refusal | undefined> {
  const keys = keysOf(name)
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`name ${keys.nameSkeleton}`}))`
  const others = await tx.account.findMany({
    where: { OR: [{ nameKey: keys.nameKey }, { nameSkeleton: keys.nameSkeleton }], id: { not: account } },
    select: { name: true, nameKey: true },
    take: mostCompared,
  })
  if (others.some((other) => other.nameKey === keys.nameKey)) return refuse('name_taken')
  return others.some((other) => looksLike(name, other.name)) ? refuse('name_taken', 'name_look_alike') : undefined
}

/** What players may not call themselves. A moderator may give such a name, as to a colleague who also plays. */
export async function refusalIfUnfit(db: Database, filter: WordFilter, name: string): Promise<Refusal | undefined> {
  if (filter.mask(name) !== name) return refuse('malformed', 'name_filtered')
  const staff = await db.staff.findMany({ select: { name: true }, take: mostCompared })
  const readings = [name, withoutPunctuation(name)]
  const poses = isReserved(name) || staff.some((member) => readings.some((read) => looksLike(read, member.name)))
  return poses ? refuse('malformed', 'name_reserved') : undefined
}

/** A job that gives skeletons to names from before they were stored, a few at each run, and then does nothing. */
export function skeletonBackfill(db: Database): () => Promise<void> {
  let isDone = false
  return async () => {
    if (isDone) return
    const where = { nameSkeleton: null, nameKey: { not: null } }
    const accounts = await db.account.findMany({ where, select: { id: true, name: true }, take: filledAtOnce })
    const rows = accounts.map((account) => ({ ...account, skeleton: skeletonOf(account.name) }))
    if (rows.length > 0) {
      await db.$executeRaw`
        UPDATE "Account" AS account SET "nameSkeleton" = skeleton
        FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS filled(id text, name text, skeleton text)
        WHERE account.id = filled.id AND account.name = filled.name AND "nameKey" IS NOT NULL`
    }
    isDone = rows.length < filledAtOnce
  }
}
