import { outageIn } from './connection-state.ts'
import type { Session } from './session.ts'
import type { Outage, Snapshot } from './snapshot.ts'

function outageOf<View>(session: Session<View>): Outage | undefined {
  const { state, dialer } = session.connection
  const outage = outageIn(state)
  if (!outage) return undefined
  const stage = state.name === 'syncing' ? 3 : state.name === 'restoring' ? 2 : 1
  return {
    shown: outage.shown,
    reason: outage.reason,
    stage,
    progress: (stage - 1 + (stage === 3 ? (session.seating.replica?.progress ?? 0) : 0)) / 3,
    attempt: Math.max(1, dialer.attempts),
    nextAttemptAt: dialer.nextAttemptAt,
    countdownEndsAt: stage === 3 ? undefined : session.countdownEndsAt(),
  }
}

function unlessSame<T extends object | undefined>(old: T | undefined, next: T): T {
  if (!old || !next) return next
  return Object.entries(next).every(([key, value]) => Reflect.get(old, key) === value) ? old : next
}

/** Keeps every part of the old snapshot that has not changed, so that a page draws only what has. */
export function snapshotOf<View>(
  session: Session<View>,
  timing: Snapshot<View>['timing'],
  old?: Snapshot<View>,
): Snapshot<View> {
  const { seating, connection, latencies, onlookers } = session
  const { state, heartbeat, stalled } = connection
  return unlessSame(old, {
    state: state.name,
    place: seating.knownPlace(),
    outage: unlessSame(old?.outage, outageOf(session)),
    failure: state.name === 'failed' ? state.failure : undefined,
    outbox: seating.outbox.commands,
    stalled,
    latency: heartbeat.meter.latest,
    line: unlessSame(old?.line, heartbeat.line),
    latencies,
    onlookers,
    timing,
  })
}
