import { PGlite } from '@electric-sql/pglite'
import { readMigrations } from '@seatkeeper/store/migrations'
import { expect, onTestFinished, test } from 'vitest'
import { migrationsFolder } from '../src/platform/process/paths.ts'

test('ratings and a tournament in mid-round become Hearts’, with nothing lost', async () => {
  const db = await PGlite.create()
  onTestFinished(() => db.close())
  const migrations = await readMigrations(migrationsFolder)
  const apply = async (some) => {
    for (const { sql } of some) await db.exec(sql)
  }
  await apply(migrations.slice(0, 10))
  await db.exec(`
    INSERT INTO "Account" (id, name, rating, "ratedMatches") VALUES ('ada', 'Ada', 1612, 9), ('ben', 'Ben', 1200, 0);
    INSERT INTO "Tournament" (id, name, "targetScore", status, round) VALUES ('cup', 'Cup', 50, 'running', 1);
    INSERT INTO "Heat" (id, "tournamentId", round, number, final, "dueAt") VALUES ('heat', 'cup', 1, 1, false, now());
    INSERT INTO "Berth" VALUES ('heat', 'ada', 'advanced', 1, 12), ('heat', 'ben', NULL, NULL, NULL);
    SELECT set_config('seatkeeper.zone', 'UTC', false)`)
  await apply(migrations.slice(10))

  const rows = async (sql) => (await db.query(sql, [], { rowMode: 'array' })).rows
  expect(await rows('SELECT * FROM "Rating" ORDER BY 1')).toEqual([
    ['ada', 'hearts', 1612, 9],
    ['ben', 'hearts', 1200, 0],
  ])
  expect(await rows('SELECT game, "gameVersion", "targetScore" FROM "Tournament"')).toEqual([['hearts', 1, 50]])
  expect(await rows('SELECT "heatId", "accountId", outcome, place, score FROM "HeatPlayer" ORDER BY 2')).toEqual([
    ['heat', 'ada', 'advanced', 1, 12],
    ['heat', 'ben', null, null, null],
  ])
})
