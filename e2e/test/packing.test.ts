import { readdir } from 'node:fs/promises'
import { join as path } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { createTestDatabase, postgresUrl, runCommand, TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import { readStored } from '../chaos/deployment.ts'
import { releaseFacts, unpackRelease } from './release-data.ts'
import { briskMatches, eventually, finish, privateMatch, test } from './scenario.ts'

const env = { METRICS_TOKEN: 'token' }

async function launch(options) {
  const server = await TestServer.launch({ ...options, env: { ...env, ...options.env } })
  onTestFinished(() => server.close())
  return server
}

async function newDatabase() {
  const database = await createTestDatabase()
  onTestFinished(() => database.drop())
  return database.url
}

async function hasPacked({ url }) {
  const metrics = await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer token' } })
  return /packings_total\{outcome="packed"\} [1-9]/.test(await metrics.text())
}

const countRows = `SELECT (SELECT count(*) FROM "Step")::int AS steps, (SELECT count(*) FROM "PackedJournal")::int AS packs`

test('a match that ended under 0.1.0 is packed after the upgrade, and outlives kill -9 and a backup', async () => {
  const released = { DATA_DIR: unpackRelease('0.1.0'), SECRET: releaseFacts('0.1.0').secret }
  const old = await PGlite.create(path(released.DATA_DIR, 'database'))
  await old.exec(`UPDATE "GameTable" SET status = 'void', "endedAt" = now() - interval '1 day'; DELETE FROM "LiveSeat"`)
  const { rows } = await old.query('SELECT FROM "Step"')
  await old.close()
  const upgraded = await launch({ fresh: true, env: released, settings: { storage: { packAfter: '10d' } } })
  await upgraded.stop()
  const before = await readStored(upgraded)
  expect(await upgraded.query(countRows)).toEqual([{ steps: rows.length, packs: 0 }])

  const packing = await launch({ fresh: true, env: released })
  await eventually(() => hasPacked(packing))
  await packing.kill()
  const backups = path(released.DATA_DIR, 'backups')
  const [beforeUpgrade, packed] = [(await readdir(backups))[0], 'packed.gz'].map((name) => path(backups, name))
  expect((await runCommand(packing.env, 'backup', packed)).failed).toBe(false)

  const restore = async (backup) =>
    launch({ backup, env: { SECRET: released.SECRET }, databaseUrl: postgresUrl && (await newDatabase()) })
  const [fromOld, fromPacked] = [await restore(beforeUpgrade), await restore(packed)]
  await eventually(() => hasPacked(fromOld))
  for (const server of [packing, fromOld, fromPacked]) {
    await server.stop()
    expect([await server.query(countRows), await readStored(server)]).toEqual([[{ steps: 0, packs: 1 }], before])
  }
}, 300_000)

test.skipIf(!postgresUrl)('a crash in the middle of the statement that packs loses nothing', async ({ join }) => {
  const databaseUrl = await newDatabase()
  const server = await launch({
    databaseUrl,
    settings: { ...briskMatches, storage: { packAfter: '0s', timeout: '1m' } },
  })
  // The steps are deleted by the time that this trigger runs, and it goes no further.
  await server.query(`
    CREATE FUNCTION hang() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(600); RETURN NULL; END';
    CREATE TRIGGER hang AFTER INSERT ON "PackedJournal" FOR EACH ROW EXECUTE FUNCTION hang()`)
  await finish(await privateMatch(join, server))
  const hanging = `FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`
  await eventually(async () => (await server.query(`SELECT ${hanging}`)).length > 0)
  const before = await readStored(server)
  expect([...before.journals.values()][0].length).toBeGreaterThan(52)

  await server.kill()
  await server.query(`SELECT pg_terminate_backend(pid) ${hanging}`)
  await server.query('DROP TRIGGER hang ON "PackedJournal"')
  expect(await readStored(server)).toEqual(before)

  await server.query(`UPDATE "GameTable" SET "packingTriedAt" = "packingTriedAt" - interval '1 hour'`)
  await server.start()
  await eventually(() => hasPacked(server))
  expect([await server.query(countRows), await readStored(server)]).toEqual([[{ steps: 0, packs: 1 }], before])
})
