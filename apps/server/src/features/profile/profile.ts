import type { Profile } from '@seatkeeper/api/accounts'
import { findSanctions } from '../../club/discipline/records.ts'
import { stillCounting } from '../../club/discipline/restrictions.ts'
import { rankOf } from '../../club/ratings/leaderboard.ts'
import { findRatingChanges } from '../../club/ratings/ledger.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import type { Database } from '../../platform/database/storage.ts'

export async function readProfile(db: Database, ratings: Ratings, accountId: string, game: string): Promise<Profile> {
  const serverTime = Date.now()
  const { rating = ratings.start, matches } = (await ratings.row(accountId, game)) ?? {}
  const finished = { accountId, table: { game, practice: false }, status: 'stayed', place: { not: null } } as const
  return {
    serverTime,
    rating,
    rank: matches ? await rankOf(db, game, rating) : null,
    finished: await db.participant.count({ where: finished }),
    won: await db.participant.count({ where: { ...finished, place: 1 } }),
    counting: await db.penalty.count({ where: { accountId, ...stillCounting(new Date(serverTime)) } }),
    ratings: (await findRatingChanges(db, { accountId, game }, { skip: 0, take: 100 })).reverse(),
    sanctions: await findSanctions(db, { accountId }, { skip: 0, take: 20 }),
  }
}
