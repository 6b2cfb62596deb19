import type { Page, PageSignal } from '../seams.ts'

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

const isHidden = () => document.visibilityState === 'hidden'

/** This page, as the client sees it. `closingUrl` is where its beacon goes. */
export function browserPage(closingUrl = '/api/closing'): Page {
  return {
    id: randomId(),
    isHidden,
    listen(listener) {
      const stop = new AbortController()
      const on = (target: EventTarget, name: string, signal: () => PageSignal) =>
        target.addEventListener(name, () => listener(signal()), { signal: stop.signal })
      const visibility = () => (isHidden() ? 'hidden' : 'visible')

      on(document, 'visibilitychange', visibility)
      on(window, 'online', () => 'online')
      on(window, 'offline', () => 'offline')
      on(window, 'pagehide', () => 'unloading')
      window.addEventListener('pageshow', ({ persisted }) => persisted && listener(visibility()), {
        signal: stop.signal,
      })
      // Only Chromium tells of a move between networks that never goes offline.
      if ('connection' in navigator && navigator.connection instanceof EventTarget) {
        on(navigator.connection, 'typechange', () => 'network_change')
      }
      return () => stop.abort()
    },
    beacon(closing) {
      // A privacy setting can take it away. The socket says the same, unless it is down.
      if ('sendBeacon' in navigator)
        navigator.sendBeacon(closingUrl, new Blob([JSON.stringify(closing)], { type: 'application/json' }))
    },
  }
}
