import type { RatingSummary } from '@seatkeeper/api/ratings'
import { batchedRows } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { Rating } from '../../platform/generated/prisma/client.ts'
import type { GameCatalogue } from '../games/catalogue.ts'

/** Each account's rating in each game. An account has no row until a game first moves its rating. */
export class Ratings {
  private readonly rowsOf = batchedRows(
    (ids) => this.db.rating.findMany({ where: { accountId: { in: ids } } }),
    ({ accountId }) => accountId,
  )

  constructor(
    private readonly db: Database,
    private readonly games: GameCatalogue,
    readonly start: number,
  ) {}

  async row(account: string, game: string): Promise<Rating | undefined> {
    return (await this.rowsOf(account)).find((row) => row.game === game)
  }

  async of(account: string, game: string): Promise<number> {
    return (await this.row(account, game))?.rating ?? this.start
  }

  async summary(account: string): Promise<RatingSummary> {
    const rows = await this.rowsOf(account)
    const ratingIn = (game: string) => rows.find((row) => row.game === game)?.rating ?? this.start
    const { first, offered } = this.games
    return { rating: ratingIn(first.id), ratings: Object.fromEntries(offered.map(({ id }) => [id, ratingIn(id)])) }
  }
}
