import { currentFormat } from './sealing.ts'

// An append is one statement, and so one commit. It takes the batch as JSON, and returns the tables that it stored.

/**
 * The lock makes a new owner wait for this write, and so read it. It covers only the key, of which the epoch is part:
 * a wider one would deadlock with the effects that update the same rows.
 */
const owned = `
  SELECT batch.*, ${currentFormat}::smallint AS format
  FROM jsonb_to_recordset($1::jsonb)
    AS batch("tableId" text, seq int, epoch int, at bigint, step text, effects text, checkpoint text),
  LATERAL (SELECT FROM "GameTable" WHERE id = batch."tableId" AND epoch = batch.epoch FOR KEY SHARE) AS owner`

const steps = `
  INSERT INTO "Step" ("tableId", seq, epoch, format, sealed)
  SELECT "tableId", seq, epoch, format, decode(step, 'base64') FROM owned
  ON CONFLICT DO NOTHING
  RETURNING "tableId"`

export const appendSteps = { name: 'append steps', text: `WITH owned AS (${owned}) ${steps}` }

export const appendEverything = {
  name: 'append steps, effects and checkpoints',
  text: `
    WITH owned AS (${owned}), steps AS (${steps}), pending AS (
      INSERT INTO "PendingEffect" ("tableId", seq, at, effects)
      SELECT "tableId", seq, to_timestamp(at / 1000.0), effects::jsonb
      FROM owned JOIN steps USING ("tableId") WHERE effects IS NOT NULL
    ), checkpoints AS (
      INSERT INTO "Checkpoint" ("tableId", seq, format, sealed)
      SELECT "tableId", seq, format, decode(checkpoint, 'base64')
      FROM owned JOIN steps USING ("tableId") WHERE checkpoint IS NOT NULL
      ON CONFLICT ("tableId") DO UPDATE SET seq = excluded.seq, format = excluded.format, sealed = excluded.sealed
    )
    SELECT "tableId" FROM steps`,
}

export const findSteps = {
  name: 'find steps',
  text: `
    WITH batch AS (SELECT * FROM jsonb_to_recordset($1::jsonb) AS batch("tableId" text, seq int, epoch int))
    SELECT "tableId" FROM batch JOIN "Step" USING ("tableId", seq, epoch)
    UNION ALL
    SELECT "tableId" FROM batch WHERE seq <= (
      SELECT ("lastSeqByEpoch" ->> batch.epoch::text)::int FROM "PackedJournal" WHERE "tableId" = batch."tableId")`,
}

// A read looks for rows and for a pack in one statement, so it finds one or the other while a table is being packed.

/** For each table, its checkpoint if it has one, and the steps after that. */
export const readTails = {
  name: 'read tails',
  text: `
    SELECT 'checkpoint' AS kind, "tableId", seq, format, sealed FROM "Checkpoint" WHERE "tableId" = ANY($1::text[])
    UNION ALL
    SELECT 'packed tail', "tableId", seq, format, tail FROM "PackedJournal" WHERE "tableId" = ANY($1::text[])
    UNION ALL
    SELECT 'step', id, tail.* FROM unnest($1::text[]) AS id, LATERAL (
      SELECT seq, format, sealed FROM "Step"
      WHERE "tableId" = id AND seq > coalesce((SELECT seq FROM "Checkpoint" WHERE "tableId" = id), -1)
      ORDER BY seq
    ) AS tail
    ORDER BY seq`,
}

export const readSteps = `
  SELECT 'step' AS kind, "tableId", seq, format, sealed FROM "Step" WHERE "tableId" = $1 AND seq >= $2 ORDER BY seq`

export const readJournal = `
  SELECT 'step' AS kind, "tableId", seq, format, sealed FROM "Step" WHERE "tableId" = $1
  UNION ALL
  SELECT 'packed steps', "tableId", seq, format, steps FROM "PackedJournal" WHERE "tableId" = $1
  ORDER BY seq`

export const readGame = 'SELECT game AS id, "gameVersion" AS version FROM "GameTable" WHERE id = $1'
