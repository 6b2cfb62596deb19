import type { Leader, Leaderboard } from '@seatkeeper/api/ratings'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Account, Rating } from '../../platform/generated/prisma/client.ts'
import type { Topics } from '../notices/topics.ts'
import type { Ratings } from './ratings.ts'

const listedIn = (game: string) => ({ game, matches: { gt: 0 } })

function toLeader({ accountId, rating, matches }: Rating, name: string, rank: number): Leader {
  return { account: accountId, name, rank, rating, matches }
}

export async function rankOf(db: Database, game: string, rating: number): Promise<number> {
  return 1 + (await db.rating.count({ where: { ...listedIn(game), rating: { gt: rating } } }))
}

type ReadLeaderboard = (game: string, page: number, viewer?: Account) => Promise<Leaderboard>

/** Pages and ranks are shared until a rating or a name changes. */
export function leaderboardIn(db: Database, ratings: Ratings, topics: Topics): ReadLeaderboard {
  const sharedRank = topics.shared('leaderboard', (game: string, rating: number) => rankOf(db, game, rating))
  const sharedPage = topics.shared('leaderboard', (game: string, page: number) =>
    onePage(page, async (slice) => {
      const rows = await db.rating.findMany({
        where: listedIn(game),
        include: { account: { select: { name: true } } },
        orderBy: [{ rating: 'desc' }, { accountId: 'desc' }],
        ...slice,
      })
      // Only the first rating on a page can have begun on the page before.
      const firstRank = rows[0] ? await sharedRank(game, rows[0].rating) : 1
      return rows.map((row) => {
        const firstEqual = rows.findIndex(({ rating }) => rating === row.rating)
        return toLeader(row, row.account.name, firstEqual === 0 ? firstRank : slice.skip + firstEqual + 1)
      })
    }),
  )
  return async (game, page, viewer) => {
    const own = viewer && (await ratings.row(viewer.id, game))
    const you = viewer && own?.matches ? toLeader(own, viewer.name, await sharedRank(game, own.rating)) : null
    return { ...(await sharedPage(game, page)), you }
  }
}
