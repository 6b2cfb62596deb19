import { dropsApi, type Level, level, overviewApi } from '@seatkeeper/api/admin'
import type { Mode } from '@seatkeeper/protocol'
import ms from 'ms'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import type { Effects } from '../../club/tables/effects.ts'
import type { LocalTables } from '../../club/tables/local-tables.ts'
import { isAway } from '../../club/tables/summary.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { recordDropClients } from './drop-clients.ts'
import { readDrops } from './drops.ts'
import { levelsElsewhere, readOverview } from './overview.ts'
import { Recorder } from './recorder.ts'

export interface StatisticsDependencies {
  node: string
  db: Database
  settings: Settings
  log: Log
  jobs: Jobs
  localTables: LocalTables
  notifier: Notifier
  effects: Effects
}

/** The most that a crash can lose. */
const storeEvery = 5_000

function levelsHere({ localTables, notifier }: StatisticsDependencies): Record<Level, number> {
  const tables = localTables.list()
  const inMode = (mode: Mode) => tables.filter((table) => table.mode === mode).length
  return {
    online: notifier.online,
    casualTables: inMode('casual'),
    rankedTables: inMode('ranked'),
    tournamentTables: inMode('tournament'),
    seatsAway: tables.flatMap(({ seats }) => seats.filter(isAway)).length,
  }
}

export async function serveStatistics(api: Api, admin: AdminApi, deps: StatisticsDependencies): Promise<void> {
  const { node, db, settings, log } = deps
  const { statisticsEvery } = settings.console
  const recorder = new Recorder(db, node, statisticsEvery)
  deps.localTables.activity.on('step', ({ step }) => recorder.onStep(step))
  deps.localTables.activity.on('restore', (event) => recorder.onRestore(event))
  deps.localTables.activity.on('fault', ({ cause }) => recorder.onFault(cause))
  if (await db.statistic.findFirst({ where: { node }, orderBy: { at: 'desc' } })) recorder.onFault('restart')

  let levels = levelsHere(deps)
  deps.jobs.repeat('storing statistics', Math.min(storeEvery, statisticsEvery / 2), () => {
    levels = levelsHere(deps)
    return recorder.store(levels)
  })
  // By now the jobs have stopped, and the tables have been let go.
  api.addHook('onClose', () =>
    recorder.store(levels).catch((err: unknown) => log.warn({ err }, 'statistics not stored')),
  )

  recordDropClients(deps.localTables.activity, deps.notifier, deps.effects)
  admin.serve(dropsApi.read, ({ range }) => readDrops(db, ms(range), settings.club.timeZone))

  admin.serve(overviewApi.read, async ({ range }) => {
    const now = levelsHere(deps)
    for (const other of await levelsElsewhere(db, node, new Date(Date.now() - statisticsEvery - 2 * storeEvery))) {
      for (const name of level.options) now[name] += other[name]
    }
    return { now, ...(await readOverview(db, ms(range), statisticsEvery)) }
  })
}
