import type { DailyStanding } from '@seatkeeper/api/daily'
import type { Topics } from '../../club/notices/topics.ts'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'

type Order = 'asc' | 'desc'

/** The standings of each game and day, best first in `order`. They are shared until a result or a name changes. */
export function standingsIn(db: Database, topics: Topics) {
  const finishersOf = (game: string, day: string) => ({ day, game, score: { not: null } })

  /** Equal scores share a place. */
  const places = topics.shared('daily', async (game: string, day: string, order: Order) => {
    const where = finishersOf(game, day)
    const groups = await db.dailyAttempt.groupBy({ by: 'score', where, _count: true, orderBy: { score: order } })
    const isBetter = (one: number, other: number) => (order === 'asc' ? one < other : one > other)
    const countOf = (some: typeof groups) => some.reduce((sum, { _count }) => sum + _count, 0)
    return {
      finishers: countOf(groups),
      placeOf: (score: number) => 1 + countOf(groups.filter((group) => isBetter(group.score ?? 0, score))),
    }
  })

  const page = topics.shared('daily', (game: string, day: string, order: Order, number: number) =>
    onePage(number, async (slice): Promise<DailyStanding[]> => {
      const { placeOf } = await places(game, day, order)
      const rows = await db.dailyAttempt.findMany({
        where: finishersOf(game, day),
        include: { account: { select: { name: true } } },
        orderBy: [{ score: order }, { accountId: order }],
        ...slice,
      })
      return rows.map(({ accountId, account: { name }, score }) => {
        return { account: accountId, name, score: score ?? 0, place: placeOf(score ?? 0) }
      })
    }),
  )
  return { places, page }
}
