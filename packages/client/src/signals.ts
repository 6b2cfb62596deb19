import type { Context } from './context.ts'
import type { Machine } from './machine.ts'
import type { PageSignal } from './seams.ts'

/** The first layer of detection: what the browser says about the page and the network. */
export function obeySignal<View>({ clock, page }: Context<View>, machine: Machine<View>, signal: PageSignal): void {
  const { heartbeat, countdown, seating } = machine.conversation
  const probeAndHurry = (reason: 'app_background' | 'network_change') => {
    heartbeat.probe(reason)
    // Any other failure would only be repeated.
    if (machine.state !== 'failed' || machine.failure === 'network') machine.hurry()
  }
  switch (signal) {
    case 'hidden':
      countdown.pageHidden(clock.now())
      return heartbeat.beat()
    case 'visible':
      countdown.pageVisible(clock.now())
      // Only an unloading leaves a listening client idle: the page is back from the page cache.
      return machine.state === 'idle' ? machine.start('page_closed') : probeAndHurry('app_background')
    case 'online':
    case 'network_change':
      return probeAndHurry('network_change')
    case 'offline':
      // Only a hint: a server on this machine or this network may still answer.
      return heartbeat.probe('network_change')
    case 'unloading':
      if (seating.replica) page.beacon({ table: seating.replica.table, page: page.id })
      countdown.pageVisible(clock.now())
      // A retry in the page's last moments would win back the background allowance.
      return machine.stop(true)
  }
}
