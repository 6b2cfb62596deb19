import { hearts } from '@seatkeeper/hearts'
import { Accounts } from './accounts/accounts.ts'
import { Logins } from './accounts/logins.ts'
import { Handover } from './cluster/handover.ts'
import { Membership } from './cluster/membership.ts'
import { callsOn, Peers } from './cluster/peers.ts'
import type { Context } from './context.ts'
import { Discipline } from './discipline/discipline.ts'
import { Restrictions } from './discipline/restrictions.ts'
import { Lifecycle } from './lifecycle.ts'
import { Load } from './operations/load.ts'
import { Entrance } from './queues/entrance.ts'
import { Notifier } from './sockets/notifier.ts'
import { Requests } from './sockets/requests.ts'
import { Topics } from './sockets/topics.ts'
import { logActivity } from './tables/activity-log.ts'
import { Effects } from './tables/effects.ts'
import { Owner } from './tables/owner.ts'
import { keepRecords } from './tables/records.ts'
import { Tables } from './tables/tables.ts'

export type Core = ReturnType<typeof createCore>

/** The services that several features share. */
export function createCore(context: Context) {
  const { storage, settings, log } = context
  const { db } = storage
  const unawaited = (work: Promise<unknown>) => void work.catch((err: unknown) => log.error({ err }, 'not stored'))

  const notifier = new Notifier()
  const restrictions = new Restrictions(db)
  const topics = new Topics()
  const entrance = new Entrance(storage.queries, settings.limits)
  const effects = new Effects(context)
  const owner = new Owner(context, effects)
  const { journal, activity } = owner
  const membership = new Membership(context)
  const peers = new Peers(context, callsOn(owner))
  const handover = new Handover(context, membership, peers, owner, notifier)
  const load = new Load(settings.limits.eventLoopDelay)
  const tables = new Tables(context, { owner, notifier, membership, peers, load })

  const logins = new Logins(context, {
    onLoginEnded: (account, login) => notifier.disconnect({ account, login }, 'unauthenticated'),
  })
  const requests = new Requests(context, { entrance, logins, restrictions })
  const accounts = new Accounts(db, settings.rating.start, {
    beforeErasing: (account) => tables.endWaitingMatches([account]),
    onErased: () => topics.changed('leaderboard', 'tournaments'),
    onRenamed(account, name) {
      topics.changed('leaderboard', 'tournaments')
      notifier.notify(account, { type: 'account_changed' })
      unawaited(tables.submitAtSeat({ type: 'rename', account, name }))
    },
  })
  const discipline = new Discipline(db, hearts, journal, {
    notify: (account, notice) => notifier.notify(account, notice),
    ratingsChanged: () => topics.changed('leaderboard'),
    disconnect: (who, code) => notifier.disconnect(who, code),
    kick: (account, reason) => tables.submitAtSeat({ type: 'kick', account, reason }),
  })

  effects.handle(keepRecords)
  effects.handle((effect, work) => discipline.apply(effect, work))
  logActivity(activity, log)
  activity.on('restore', ({ account, restore: { report }, place }) => {
    if (!report || (place?.kind !== 'out' && place?.kind !== 'result')) return
    unawaited(
      effects.drainTable(place.table).then(() => discipline.absences.attachReport(account, place.table, report)),
    )
  })

  const lifecycle = new Lifecycle(context, { membership, handover, owner, effects })
  return {
    accounts,
    logins,
    restrictions,
    discipline,
    notifier,
    topics,
    entrance,
    requests,
    tables,
    owner,
    journal,
    effects,
    activity,
    membership,
    peers,
    load,
    repeat: lifecycle.repeat.bind(lifecycle),
    repeatOnLeader: lifecycle.repeatOnLeader.bind(lifecycle),
    start: () => lifecycle.start(),
    stop: () => lifecycle.stop().finally(() => load.stop()),
  }
}
