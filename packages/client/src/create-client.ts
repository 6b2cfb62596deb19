import { type Cancel, defaultPolicy, refuse, type Timing } from '@seatkeeper/protocol'
import type { Client } from './client.ts'
import type { Context } from './context.ts'
import { Machine } from './machine.ts'
import { Publisher } from './publisher.ts'
import type { ClientOptions } from './seams.ts'
import { obeySignal } from './signals.ts'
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
      conversation.proceed()
      const before = snapshot
      snapshot = snapshotOf(machine, timing, before)
      publisher.changed ||= snapshot !== before
      publisher.publish()
      return result
    }
  }

  const context: Context<View> = {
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
    trace: (trace) => context.emit({ type: 'trace', at: clock.now(), trace }),
  }
  const machine = new Machine(context)
  const { conversation } = machine
  const { seating } = conversation
  let snapshot = snapshotOf(machine, timing)

  return {
    start: input(() => {
      if (machine.state !== 'idle') return
      stopListening ??= page.listen(input((signal) => obeySignal(context, machine, signal)))
      if (page.isHidden()) conversation.countdown.pageHidden(clock.now())
      machine.start()
    }),
    stop: input(() => {
      stopListening?.()
      stopListening = undefined
      machine.stop()
    }),
    snapshot: () => snapshot,
    subscribe: (listener) => join(publisher.subscribers, listener),
    on: (listener) => join(publisher.listeners, listener),

    act: input((action) => seating.act(action)),
    request: input((request) =>
      machine.state === 'failed' ? Promise.resolve(refuse('unavailable')) : conversation.requests.add(request),
    ),

    reconnectNow: input(() => machine.hurry()),
    playHere: input(() => {
      seating.insist()
      conversation.restore()
      machine.hurry()
    }),
    toLobby: input(() => {
      if (seating.replica && machine.state !== 'failed') return
      seating.putAside()
      if (machine.state !== 'failed') return conversation.restore()
      machine.forgetOutage()
      machine.start()
    }),

    serverNow: () => conversation.serverClock.instantOf(clock.now()),
    tune: input((heartbeat) => {
      tuned = heartbeat
      context.adopt(served)
      conversation.heartbeat.probe('heartbeat_timeout')
    }),
  }
}
