import type { Machine } from './machine.ts'
import type { Outage, Snapshot } from './snapshot.ts'

function outageOf<View>({ outage, state, dialer, conversation }: Machine<View>): Outage | undefined {
  if (!outage) return undefined
  const stage = state === 'syncing' ? 3 : state === 'restoring' ? 2 : 1
  return {
    shown: outage.shown,
    reason: outage.reason,
    stage,
    progress: (stage - 1 + (stage === 3 ? (conversation.seating.replica?.progress ?? 0) : 0)) / 3,
    attempt: Math.max(1, dialer.attempts),
    nextAttemptAt: dialer.nextAttemptAt,
    countdownEndsAt: stage === 3 ? undefined : conversation.countdownEndsAt(),
  }
}

function unlessSame<T extends object | undefined>(old: T | undefined, next: T): T {
  if (!old || !next) return next
  return Object.entries(next).every(([key, value]) => Reflect.get(old, key) === value) ? old : next
}

/** Keeps every part of the old snapshot that has not changed, so that a page draws only what has. */
export function snapshotOf<View>(
  machine: Machine<View>,
  timing: Snapshot<View>['timing'],
  old?: Snapshot<View>,
): Snapshot<View> {
  const { seating, requests, heartbeat, stalled, latencies } = machine.conversation
  return unlessSame(old, {
    state: machine.state,
    place: seating.whereabouts(),
    outage: unlessSame(old?.outage, outageOf(machine)),
    failure: machine.failure,
    outbox: seating.outbox.commands,
    queued: requests.queued,
    stalled,
    latency: heartbeat.latency,
    latencies,
    timing,
  })
}
