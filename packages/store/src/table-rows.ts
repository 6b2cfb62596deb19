import type { Duration } from '@seatkeeper/protocol'
import type { GameName } from '@seatkeeper/table'
import type { Pool } from 'pg'

/** So few that a move does not wait long behind them. */
const expiredAtOnce = 20

const isEmpty = `
  NOT EXISTS (SELECT FROM "Step" WHERE "tableId" = $1) AND NOT EXISTS (SELECT FROM "PackedJournal" WHERE "tableId" = $1)`

/** Which tables are live, and under which epoch, in the store's own schema. */
export class TableRows {
  constructor(private readonly pool: Pool) {}

  /** Gives the epoch under which to open the table, or nothing if it has been opened before. */
  async create(id: string, game: GameName): Promise<number | undefined> {
    const { rows } = await this.pool.query<{ epoch: number }>(
      `INSERT INTO "GameTable" (id, game, "gameVersion") VALUES ($1, $2, $3)
       ON CONFLICT (id) DO UPDATE SET epoch = "GameTable".epoch + 1, "endedAt" = NULL,
         "needsPacking" = true, "packingTriedAt" = NULL
       WHERE ${isEmpty}
       RETURNING epoch`,
      [id, game.id, game.version],
    )
    return rows[0]?.epoch
  }

  /** Raises the epoch of every live table, so that no former owner can add to its journal. */
  async takeOver(): Promise<{ id: string; epoch: number }[]> {
    const raise = 'UPDATE "GameTable" SET epoch = epoch + 1 WHERE "endedAt" IS NULL RETURNING id, epoch'
    return (await this.pool.query(raise)).rows
  }

  async isEmpty(id: string): Promise<boolean> {
    return Boolean((await this.pool.query(`SELECT WHERE ${isEmpty}`, [id])).rowCount)
  }

  async end(id: string): Promise<void> {
    await this.pool.query('UPDATE "GameTable" SET "endedAt" = now() WHERE id = $1', [id])
  }

  /** Deletes a few tables that ended longer ago than this, with their journals. Says whether there may be more. */
  async expire(age: Duration): Promise<boolean> {
    const { rowCount } = await this.pool.query(
      `WITH expired AS (
         DELETE FROM "GameTable" WHERE id IN (
           SELECT id FROM "GameTable" WHERE "endedAt" <= now() - $1::float8 * interval '1 ms'
             AND id NOT IN (SELECT "tableId" FROM "PendingEffect") LIMIT ${expiredAtOnce}
         ) RETURNING id
       ), steps AS (DELETE FROM "Step" USING expired WHERE "tableId" = expired.id),
       checkpoints AS (DELETE FROM "Checkpoint" USING expired WHERE "tableId" = expired.id)
       SELECT FROM expired`,
      [age],
    )
    return rowCount === expiredAtOnce
  }
}
