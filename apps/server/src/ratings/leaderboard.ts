import type { Leader, Leaderboard } from '@seatkeeper/protocol/ratings'
import type { Account, Prisma } from '../generated/prisma/client.ts'
import type { Topics } from '../sockets/topics.ts'
import { onePage } from '../storage/paging.ts'
import type { Database } from '../storage/storage.ts'

const listed: Prisma.AccountWhereInput = { ratedMatches: { gt: 0 }, deletedAt: null }

function toLeader({ id, name, rating, ratedMatches }: Account, rank: number): Leader {
  return { account: id, name, rank, rating, matches: ratedMatches }
}

async function rankOf(db: Database, rating: number): Promise<number> {
  return 1 + (await db.account.count({ where: { ...listed, rating: { gt: rating } } }))
}

/** An account's own line, if it has a rated result. */
export async function leaderLine(db: Database, id: string): Promise<Leader | null> {
  const account = await db.account.findFirst({ where: { ...listed, id } })
  return account && toLeader(account, await rankOf(db, account.rating))
}

/** Pages and ranks are shared until a rating or a name changes. */
export function leaderboardIn(db: Database, topics: Topics): (page: number, viewer?: Account) => Promise<Leaderboard> {
  const sharedRank = topics.shared('leaderboard', (rating: number) => rankOf(db, rating))
  const sharedPage = topics.shared('leaderboard', (page: number) =>
    onePage(page, async (slice) => {
      const rows = await db.account.findMany({ where: listed, orderBy: [{ rating: 'desc' }, { id: 'desc' }], ...slice })
      // Only the first rating on a page can have begun on the page before.
      const firstRank = rows[0] ? await sharedRank(rows[0].rating) : 1
      return rows.map((row) => {
        const firstEqual = rows.findIndex(({ rating }) => rating === row.rating)
        return toLeader(row, firstEqual === 0 ? firstRank : slice.skip + firstEqual + 1)
      })
    }),
  )
  return async (page, viewer) => ({
    ...(await sharedPage(page)),
    you: viewer?.ratedMatches ? toLeader(viewer, await sharedRank(viewer.rating)) : null,
  })
}
