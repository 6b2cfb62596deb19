import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import * as admin from '@seatkeeper/api/admin'
import { isRefusal } from '@seatkeeper/protocol'
import { repositoryRoot, runCommand } from '@seatkeeper/testkit'
import type { Scenario } from './scenarios.ts'

/** The first sweep falls just after the quiet spell. */
const sweepAfter = 20_000
const expiring = 200

/** Matches that are past their time. Only the last to expire has no steps, so that asking for its replay is harmless. */
const oldJournals = `
  WITH old AS (
    INSERT INTO "GameTable" (id, game, "gameVersion", mode, status, "ownerNode", "startedAt", "endedAt", "needsPacking")
    SELECT 'old-' || n, 'hearts', 1, 'casual', 'finished', 'main', at, at, false
    FROM generate_series(1, ${expiring}) n, LATERAL (SELECT now() - interval '100 days' + n * interval '1 s' AS at) AS ended
    RETURNING id
  )
  INSERT INTO "Step" ("tableId", seq, epoch, format, sealed)
  SELECT id, seq, 1, 1, decode(repeat(md5(id || seq), 10), 'hex') FROM old, generate_series(1, 600) seq
  WHERE id <> 'old-${expiring}'`

const lists = [
  admin.abandonsApi,
  admin.penaltiesApi,
  admin.sanctionsApi,
  admin.appealsApi,
  admin.playersApi,
  admin.auditApi,
]

let startedAt = 0

export const history: Scenario = {
  title: "The console's lists, an export, a backup and retention",
  size: 10_000,
  settings: { retention: { sweepEvery: `${sweepAfter}ms` } },

  async furnish(club, size) {
    const rows = await readFile(join(repositoryRoot, 'apps/demo/src/benchmark/history.sql'), 'utf8')
    await club.fill(rows.replaceAll('$matches', String(size)), oldJournals, 'VACUUM (ANALYZE)')
    startedAt = performance.now()
  },

  async gather(club) {
    const staff = await club.hireStaff()
    await delay(startedAt + sweepAfter - 500 - performance.now())

    async function browse(): Promise<void> {
      for (const { list } of lists)
        for (const query of [{}, { page: 2 }, { player: 'player 1234' }]) await staff.call(list, query)
      for (const read of [admin.overviewApi.read, admin.roomsApi.ended, admin.inboxApi.counts])
        await staff.call(read, {})
    }
    async function backUp(): Promise<void> {
      const { env } = club.server
      const { failed, stderr } = await runCommand(env, 'backup', join(env.DATA_DIR, 'backup.gz'))
      if (failed) throw new Error(stderr)
    }
    async function untilExpired(): Promise<void> {
      const replay = await staff.attempt(admin.roomsApi.replay, { id: `old-${expiring}` })
      if (!isRefusal(replay)) await delay(500).then(untilExpired)
    }
    const download = async () => (await staff.send(admin.abandonsApi.export)).text()
    return () => Promise.all([browse(), download(), backUp(), untilExpired()])
  },
}
