import { abandonCause, dropReason, faultCause, refuse } from '@seatkeeper/protocol'
import type { Packer } from '@seatkeeper/store'
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { LocalTables } from '../../club/tables/local-tables.ts'
import { isAway } from '../../club/tables/summary.ts'
import { freeBytes } from '../../platform/backup/room.ts'
import type { Backup } from '../../platform/generated/prisma/client.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { requireBearer } from '../../platform/http/bearer.ts'
import type { EventLoopLoad } from '../../platform/load/event-loop-load.ts'
import type { RequestQueue } from '../../platform/load/request-queue.ts'
import type { Environment } from '../../platform/settings/environment.ts'

export interface MetricsDependencies {
  environment: Environment
  localTables: LocalTables
  notifier: Notifier
  load: EventLoopLoad
  requestQueue: RequestQueue
  backups: { latest: { good: Backup | null; ended: Backup | null }; isOverdue: boolean }
  packer: Packer
}

/** No label names a player or a table. */
function measure(deps: MetricsDependencies): Registry {
  const { environment, localTables, notifier, load, requestQueue, backups, packer } = deps
  const { activity } = localTables
  const registry = new Registry()
  const named = (name: string, help: string) => ({ name: `seatkeeper_${name}`, help, registers: [registry] })
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ ...named(`${name}_total`, help), labelNames })
  const gauge = (name: string, help: string, read: () => number | boolean | Promise<number>) =>
    new Gauge({
      ...named(name, help),
      async collect() {
        this.set(Number(await read()))
      },
    })

  collectDefaultMetrics({ register: registry })
  gauge('players_online', 'Accounts connected to this node', () => notifier.online)
  gauge('tables', 'Live tables on this node', () => localTables.host.tables().length)
  gauge('seats_away', 'Seats disconnected or on autoplay', () => {
    return localTables.list().flatMap(({ seats }) => seats.filter(isAway)).length
  })
  gauge('database_stalled', '1 while tables wait for the database', () => localTables.host.stalled)
  gauge(
    'tables_set_aside',
    'Tables whose step the database refuses',
    () => localTables.list().filter(({ setAside }) => setAside).length,
  )
  gauge('requests_waiting', 'Requests that wait for their turn, behind moves', () => requestQueue.waiting)
  gauge('overloaded', '1 while new tables are turned away for load', () => load.isTooHigh)
  gauge('disk_free_bytes', 'Free on the disk of the data directory', () =>
    freeBytes(environment.DATA_DIR).catch(() => NaN),
  )
  gauge('last_backup_timestamp_seconds', 'When the last checked backup began, or 0', () => {
    return +(backups.latest.good?.startedAt ?? 0) / 1000
  })
  gauge('backup_failed', '1 while the latest backup is one that failed', () => backups.latest.ended?.state === 'failed')
  gauge('backup_overdue', '1 when two scheduled backups in a row were missed', () => backups.isOverdue)

  const steps = counter('steps', 'Steps stored')
  const drops = counter('drops', 'Seats that lost their connection', 'reason')
  const abandons = counter('abandons', 'Abandons', 'cause')
  const stepSeconds = new Histogram({
    ...named('step_seconds', "From an input's arrival until its step is stored and sent"),
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  })
  activity.on('step', ({ step, state }) => {
    steps.inc()
    stepSeconds.observe(Math.max(0, Date.now() - step.at) / 1000)
    for (const event of step.events) {
      // A `closing` that arrives after the close only corrects the reason.
      const isCorrection =
        event.type === 'dropped' &&
        event.reason === 'page_closed' &&
        (state.records[event.seat]?.absence?.seq ?? step.seq) < step.seq
      if (event.type === 'dropped' && !isCorrection) drops.inc({ reason: event.reason })
      else if (event.type === 'abandoned') abandons.inc({ cause: event.cause })
    }
  })

  const restores = counter('restores', 'Answers to returning players', 'outcome')
  activity.on('restore', ({ place }) => {
    restores.inc({ outcome: place?.kind === 'seat' ? `seat_by_${place.catchUp.by}` : (place?.kind ?? 'failed') })
  })
  const faults = counter('faults', 'Stalls of this process or of its database', 'cause')
  activity.on('fault', ({ cause }) => faults.inc({ cause }))
  const departures = counter('tables_left', 'Tables that left this node', 'why')
  activity.on('gone', ({ why }) => departures.inc({ why }))
  const errors = counter('errors', 'Errors thrown by a table or by the store')
  activity.on('error', () => errors.inc())

  const packings = new Counter({
    ...named('packings_total', "Attempts to pack an ended table's journal"),
    labelNames: ['outcome'],
    collect() {
      packings.reset()
      packings.inc({ outcome: 'packed' }, packer.counts.packed)
      packings.inc({ outcome: 'left_alone' }, packer.counts.leftAlone)
    },
  })

  // A series that begins at 1 shows no increase, so the first outage would raise no alert.
  for (const reason of dropReason.options) drops.inc({ reason }, 0)
  for (const cause of abandonCause.options) abandons.inc({ cause }, 0)
  for (const cause of faultCause.options) faults.inc({ cause }, 0)
  return registry
}

export function serveMetrics(api: Api, deps: MetricsDependencies): void {
  const { METRICS_TOKEN } = deps.environment
  const schema = { tags: ['operations'], summary: 'Metrics for Prometheus, with METRICS_TOKEN as the bearer token' }
  if (METRICS_TOKEN === undefined) {
    api.get('/metrics', { schema, config: openToAnyone }, async () =>
      refuse('forbidden', 'Set METRICS_TOKEN to open the metrics'),
    )
    return
  }
  const registry = measure(deps)
  api.get(
    '/metrics',
    { schema, config: openToAnyone, onRequest: requireBearer(METRICS_TOKEN) },
    async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()),
  )
}
