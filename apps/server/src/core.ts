import { hearts } from '@seatkeeper/hearts'
import type { Duration } from '@seatkeeper/protocol'
import { Accounts } from './accounts/accounts.ts'
import { Logins } from './accounts/logins.ts'
import type { Context } from './context.ts'
import { Discipline } from './discipline/discipline.ts'
import { Restrictions } from './discipline/restrictions.ts'
import { repeat } from './repeat.ts'
import { Notifier } from './sockets/notifier.ts'
import { Requests } from './sockets/requests.ts'
import { logActivity } from './tables/activity-log.ts'
import { Adoption } from './tables/adoption.ts'
import { Effects } from './tables/effects.ts'
import { Owner } from './tables/owner.ts'
import { keepRecords } from './tables/records.ts'
import { Tables } from './tables/tables.ts'

export type Core = ReturnType<typeof createCore>

const adoptStraysEvery = 5_000

/** The services that several features share. */
export function createCore(context: Context) {
  const { storage, settings, log } = context
  const { db } = storage
  const unawaited = (work: Promise<unknown>) => void work.catch((err: unknown) => log.error({ err }, 'not stored'))

  const notifier = new Notifier()
  const restrictions = new Restrictions(db)
  const requests = new Requests(context, restrictions)
  const effects = new Effects(context)
  const owner = new Owner(context, effects)
  const { journal, activity } = owner
  const adoption = new Adoption(context, owner, effects)
  const tables = new Tables(context, owner, notifier)

  const logins = new Logins(db, { onLoginsEnded: (ended) => notifier.disconnect({ logins: ended }, 'unauthenticated') })
  const accounts = new Accounts(db, settings.rating.start, {
    onRenamed(account, name) {
      notifier.notify(account, { type: 'account_changed' })
      unawaited(tables.submitAtSeat({ type: 'rename', account, name }))
    },
  })
  const discipline = new Discipline(db, hearts, journal, {
    notify: (account, notice) => notifier.notify(account, notice),
    disconnect: (who, code) => notifier.disconnect(who, code),
    kick: (account, reason) => tables.submitAtSeat({ type: 'kick', account, reason }),
  })

  effects.handle(keepRecords)
  effects.handle((effect, work) => discipline.apply(effect, work))
  logActivity(activity, log)
  activity.on('restore', ({ account, restore: { report }, place }) => {
    if (!report || (place?.kind !== 'out' && place?.kind !== 'result')) return
    unawaited(effects.drain().then(() => discipline.absences.attachReport(account, place.table, report)))
  })

  const jobs: (() => Promise<void>)[] = []
  return {
    accounts,
    logins,
    restrictions,
    discipline,
    notifier,
    requests,
    tables,
    owner,
    journal,
    effects,
    activity,
    /** Runs a job on this node until the server stops. */
    repeat(name: string, wait: Duration, job: () => Promise<unknown>): void {
      jobs.push(repeat(name, wait, log, job))
    },
    /** Finishes what the last run left undone, and takes up its tables. */
    async start(): Promise<void> {
      await effects.drain()
      await adoption.adoptOwn('restart')
      this.repeat('adopting tables', adoptStraysEvery, () => adoption.adoptOwn('restart'))
    },
    async stop(): Promise<void> {
      await Promise.all(jobs.map((stop) => stop()))
      await owner.stop()
      await effects.stop()
    },
  }
}
