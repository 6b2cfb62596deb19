import { type Cancel, defaultPolicy, refuse, type Timing } from '@seatkeeper/protocol'
import type { Client } from './client.ts'
import { Publisher } from './publisher.ts'
import type { ClientOptions } from './seams.ts'
import type { Services } from './services.ts'
import { Session } from './session.ts'
import { obeySignal } from './signals.ts'
import type { LastKnown } from './snapshot.ts'
import { snapshotOf } from './take-snapshot.ts'

function join<Member>(set: Set<Member>, member: Member): Cancel {
  set.add(member)
  return () => void set.delete(member)
}

export function createClient<View>(options: ClientOptions<View>): Client<View> {
  const { clock, dial, page } = options
  const publisher = new Publisher<View>()
  let served: Timing = { heartbeat: defaultPolicy.heartbeat, reconnect: defaultPolicy.reconnect }
  let tuned: Partial<Timing['heartbeat']> = {}
  let timing = served
  let stopListening: Cancel | undefined

  /** Every input, from the player, a socket, a timer or the page, is handled whole before anyone hears of it. */
  function input<Args extends unknown[], Result>(handle: (...args: Args) => Result): (...args: Args) => Result {
    return (...args) => {
      const result = handle(...args)
      session.proceed()
      const before = snapshot
      snapshot = snapshotOf(session, timing, before)
      publisher.changed ||= snapshot !== before
      publisher.publish()
      return result
    }
  }

  const services: Services<View> = {
    ...options,
    clock: { now: () => clock.now(), after: (delay, run) => clock.after(delay, input(run)) },
    dial: (target, events) =>
      dial(target, {
        opened: input(() => events.opened()),
        received: input((message) => events.received(message)),
        closed: input(() => events.closed()),
      }),
    timing: () => timing,
    adopt(latest) {
      const { interval = latest.heartbeat.interval, timeout = latest.heartbeat.timeout } = tuned
      served = latest
      timing = { ...served, heartbeat: { ...served.heartbeat, interval, timeout } }
    },
    emit: (event) => void publisher.events.push(event),
    trace: (trace) => services.emit({ type: 'trace', at: clock.now(), trace }),
  }
  const session = new Session(services)
  const { connection, seating } = session
  let snapshot = snapshotOf(session, timing)

  function start(lastKnown?: LastKnown<View>): void {
    if (!connection.is('idle')) return
    stopListening ??= page.listen(input((signal) => obeySignal(services, session, signal)))
    if (page.isHidden()) session.countdown.pageHidden(clock.now())
    if (lastKnown) session.resume(lastKnown)
    else connection.start()
  }

  return {
    start: input(() => start()),
    resume: input(start),
    lastKnown: () => ({ place: snapshot.place, heard: session.countdown.lastHeard(clock.now()) }),
    stop: input(() => {
      stopListening?.()
      stopListening = undefined
      connection.stop()
    }),
    snapshot: () => snapshot,
    subscribe: (listener) => join(publisher.subscribers, listener),
    on: (listener) => join(publisher.listeners, listener),

    act: input((action) => seating.act(action)),
    request: input((request, { resend } = { resend: true }) =>
      connection.is('failed') ? Promise.resolve(refuse('unavailable')) : session.requests.add(request, resend),
    ),

    reconnectNow: input(() => connection.hurry()),
    playHere: input(() => {
      seating.insist()
      connection.askAgain()
      connection.hurry()
    }),
    toLobby: input(() => {
      if (seating.replica && !connection.is('failed')) return
      seating.putAside()
      if (!connection.is('failed')) return connection.askAgain()
      connection.stop()
      connection.start()
    }),

    serverNow: () => session.serverClock.instantOf(clock.now()),
    tune: input((heartbeat) => {
      tuned = heartbeat
      services.adopt(served)
      connection.heartbeat.probe('heartbeat_timeout')
    }),
  }
}
