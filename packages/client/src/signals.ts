import type { PageSignal } from './seams.ts'
import type { Services } from './services.ts'
import type { Session } from './session.ts'

/** The first layer of detection: what the browser says about the page and the network. */
export function obeySignal<View>(
  { clock, page, watch }: Services<View>,
  session: Session<View>,
  signal: PageSignal,
): void {
  const { connection, countdown, seating } = session
  const { heartbeat, state } = connection
  const probeAndHurry = (reason: 'app_background' | 'network_change') => {
    heartbeat.probe(reason)
    // Any other failure would only be repeated.
    if (state.name !== 'failed' || state.failure === 'network') connection.hurry()
  }
  switch (signal) {
    case 'hidden':
      countdown.pageHidden(clock.now())
      return heartbeat.beat()
    case 'visible':
      countdown.pageVisible(clock.now())
      // Only an unloading leaves a listening client idle: the page is back from the page cache.
      return connection.is('idle') ? connection.start('page_closed') : probeAndHurry('app_background')
    case 'online':
    case 'network_change':
      return probeAndHurry('network_change')
    case 'offline':
      // Only a hint: a server on this machine or this network may still answer.
      return heartbeat.probe('network_change')
    case 'unloading':
      if (seating.replica && watch === undefined) page.beacon({ table: seating.replica.table, page: page.id })
      countdown.pageVisible(clock.now())
      // A retry in the page's last moments would win back the background allowance.
      return connection.stop(true)
  }
}
