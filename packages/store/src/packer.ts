import { type Stored, UnknownFormat, UnreadableJournal } from '@seatkeeper/host'
import type { Duration, Instant } from '@seatkeeper/protocol'
import type { GameTypes, Step, TableState } from '@seatkeeper/table'
import type { StoreDatabase } from './database.ts'
import type { StoreLog } from './environment.ts'
import { pack, toColumns } from './packed-journal.ts'
import { currentFormat, type Label, type SealedRow, unseal } from './sealing.ts'

// On the embedded database moves wait for each statement, so each is small, and a backlog goes over many rounds.
const journalsInOneRound = 5
const stepsReadAtOnce = 200
/** About sixty times a match of Hearts. Packing a longer journal, or unpacking it, would hold up moves. */
const mostBytes = 8 * 2 ** 20
const tryAgainAfter = 3_600_000

/**
 * Raising the epoch comes first, so that no former owner can add to the journal once it has been read. The time keeps
 * other nodes away, and whatever goes wrong from being tried again at once.
 */
const claimNext = `
  UPDATE "GameTable" SET epoch = epoch + 1, "packingTriedAt" = $1 WHERE id = (
    SELECT id FROM "GameTable" AS ended
    WHERE "needsPacking" AND "endedAt" <= $2 AND ("packingTriedAt" IS NULL OR "packingTriedAt" <= $3)
      AND NOT EXISTS (SELECT FROM "PendingEffect" WHERE "tableId" = ended.id)
    ORDER BY "endedAt" LIMIT 1 FOR UPDATE SKIP LOCKED
  ) RETURNING id, epoch`

const readPage = `
  SELECT 'step' AS kind, "tableId", seq, format, sealed FROM "Step"
  WHERE "tableId" = $1 AND seq > $2 ORDER BY seq LIMIT ${stepsReadAtOnce}`

const readCheckpoint = `
  SELECT 'checkpoint' AS kind, "tableId", seq, format, sealed FROM "Checkpoint" WHERE "tableId" = $1`

/** One statement, so a crash or a reader finds the rows or the pack. It does nothing if the claim no longer holds. */
const replaceRows = `
  WITH claimed AS (
    UPDATE "GameTable" SET "needsPacking" = false WHERE id = $1 AND epoch = $2 AND "needsPacking" RETURNING id
  ), steps AS (
    DELETE FROM "Step" WHERE "tableId" = (SELECT id FROM claimed) RETURNING seq, epoch
  ), checkpoint AS (
    DELETE FROM "Checkpoint" WHERE "tableId" = (SELECT id FROM claimed)
  )
  INSERT INTO "PackedJournal" ("tableId", seq, format, tail, steps, "lastSeqByEpoch")
  SELECT $1, $3::int, ${currentFormat}, $4::bytea, $5::bytea, jsonb_object_agg(epoch, seq)
  FROM (SELECT epoch, max(seq) AS seq FROM steps GROUP BY epoch) AS last HAVING count(*) > 0`

class TooLong extends Error {}

/** Turns the rows of each ended table's journal into one. Any number of nodes may do so at once. */
export class Packer {
  /** How many journals this process has dealt with. */
  readonly counts = { packed: 0, leftAlone: 0 }

  constructor(
    private readonly database: Pick<StoreDatabase, 'pool' | 'key'>,
    private readonly log: StoreLog,
  ) {}

  /** Packs a few tables that ended at least `age` ago, and whose effects are applied. Says whether there may be more. */
  async packSome(age: Duration, now: Instant = Date.now()): Promise<boolean> {
    const times = [now, now - age, now - tryAgainAfter].map((at) => new Date(at).toISOString())
    for (let done = 0; done < journalsInOneRound; done++) {
      const [table] = (await this.database.pool.query<{ id: string; epoch: number }>(claimNext, times)).rows
      if (!table) return false
      try {
        await this.packTable(table.id, table.epoch)
      } catch (err) {
        if (!(err instanceof UnreadableJournal || err instanceof UnknownFormat || err instanceof TooLong)) throw err
        this.counts.leftAlone++
        this.log.warn({ table: table.id, reason: err.message }, "an ended table's journal is left unpacked")
      }
    }
    return true
  }

  private async packTable(tableId: string, epoch: number): Promise<void> {
    const { pool, key } = this.database
    const steps = await this.readSteps(tableId)
    const [row] = (await pool.query<SealedRow>(readCheckpoint, [tableId])).rows
    const tail: Stored<GameTypes> = row
      ? {
          checkpoint: unseal<TableState<GameTypes>>(key, row, row.sealed),
          steps: steps.filter(({ seq }) => seq > row.seq),
        }
      : { checkpoint: null, steps }

    const seq = steps.at(-1)?.seq ?? 0
    const label = (kind: Label['kind']) => ({ kind, tableId, seq, format: currentFormat })
    const packs = [
      await pack(key, label('packed tail'), tail),
      await pack(key, label('packed steps'), toColumns(steps)),
    ]
    const { rowCount } = await pool.query(replaceRows, [tableId, epoch, seq, ...packs])
    if (rowCount) this.counts.packed++
  }

  private async readSteps(tableId: string): Promise<Step<GameTypes>[]> {
    const { pool, key } = this.database
    const steps: Step<GameTypes>[] = []
    let bytes = 0
    for (;;) {
      const { rows } = await pool.query<SealedRow>(readPage, [tableId, steps.at(-1)?.seq ?? -1])
      for (const row of rows) {
        bytes += row.sealed.length
        if (bytes > mostBytes) throw new TooLong(`It is longer than ${mostBytes} bytes`)
        steps.push(unseal(key, row, row.sealed))
      }
      if (rows.length < stepsReadAtOnce) return steps
    }
  }
}
