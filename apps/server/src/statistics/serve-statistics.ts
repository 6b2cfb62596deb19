import type { Mode } from '@seatkeeper/protocol'
import { type Level, level, overviewApi } from '@seatkeeper/protocol/admin'
import ms from 'ms'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Api } from '../http/api.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import { isAway } from '../tables/summary.ts'
import { levelsElsewhere, readOverview } from './overview.ts'
import { Recorder } from './recorder.ts'

/** The most that a crash can lose. */
const storeEvery = 5_000

function levelsHere({ owner, notifier }: Core): Record<Level, number> {
  const tables = owner.list()
  const inMode = (mode: Mode) => tables.filter((table) => table.mode === mode).length
  return {
    online: notifier.online,
    casualTables: inMode('casual'),
    rankedTables: inMode('ranked'),
    tournamentTables: inMode('tournament'),
    seatsAway: tables.flatMap(({ seats }) => seats.filter(isAway)).length,
  }
}

export async function serveStatistics(api: Api, admin: AdminApi, context: Context, core: Core): Promise<void> {
  const { node, storage, settings, log } = context
  const { db } = storage
  const { statisticsEvery } = settings.console
  const recorder = new Recorder(db, node, statisticsEvery)
  core.activity.on('step', ({ step }) => recorder.onStep(step))
  core.activity.on('restore', (event) => recorder.onRestore(event))
  core.activity.on('fault', ({ cause }) => recorder.onFault(cause))
  if (await db.statistic.findFirst({ where: { node }, orderBy: { at: 'desc' } })) recorder.onFault('restart')

  let levels = levelsHere(core)
  core.repeat('storing statistics', Math.min(storeEvery, statisticsEvery / 2), () => {
    levels = levelsHere(core)
    return recorder.store(levels)
  })
  // By now the jobs have stopped, and the tables have been let go.
  api.addHook('onClose', () =>
    recorder.store(levels).catch((err: unknown) => log.warn({ err }, 'statistics not stored')),
  )

  admin.serve(overviewApi.read, async ({ range }) => {
    const now = levelsHere(core)
    for (const other of await levelsElsewhere(db, node, new Date(Date.now() - statisticsEvery - 2 * storeEvery))) {
      for (const name of level.options) now[name] += other[name]
    }
    return { now, ...(await readOverview(db, ms(range), statisticsEvery)) }
  })
}
