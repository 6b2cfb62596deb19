import type { Slice } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Account, Prisma } from '../../platform/generated/prisma/client.ts'

interface Ranking {
  game: string
  /** The rating of an account that has no row. */
  start: number
  order: 'asc' | 'desc'
}

/** Accounts in the order of their rating. Those at the start are read apart, so that each query has an index. */
export async function accountsByRating(
  db: Database,
  matching: Prisma.AccountWhereInput,
  { game, start, order }: Ranking,
  { skip, take }: Slice,
): Promise<Account[]> {
  const rated = (rating: Prisma.IntFilter) => {
    const where = { game, rating, account: matching }
    const query = { where, orderBy: [{ rating: order }, { accountId: order }], include: { account: true } }
    return {
      count: () => db.rating.count({ where }),
      find: async (slice: Slice) => (await db.rating.findMany({ ...query, ...slice })).map(({ account }) => account),
    }
  }
  const where = { ...matching, ratings: { none: { game, rating: { not: start } } } }
  const atStart = {
    count: () => db.account.count({ where }),
    find: (slice: Slice) => db.account.findMany({ where, orderBy: { id: order }, ...slice }),
  }
  const rising = [rated({ lt: start }), atStart, rated({ gt: start })]

  const accounts: Account[] = []
  for (const { count, find } of order === 'asc' ? rising : rising.toReversed()) {
    accounts.push(...(await find({ skip, take: take - accounts.length })))
    if (accounts.length === take) break
    skip = Math.max(0, skip - (await count()))
  }
  return accounts
}
