import { matchPrecache, type PrecacheEntry, precache, addRoute } from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { openClub, showAlert } from './notifications.ts'

declare const self: ServiceWorkerGlobalScope
/** The page and its assets, which are the same for everyone. No answer of the API is ever kept. */
declare const builtFiles: PrecacheEntry[]

const patience = 2_000

/** The server's page comes first, so that a reload always gives the latest release. */
async function loadPage({ request }: { request: Request }): Promise<Response> {
  const kept = await matchPrecache('./')
  if (!kept) return fetch(request)
  // A request into a tunnel would keep one of the browser's six connections.
  const attempt = new AbortController()
  const timer = setTimeout(() => attempt.abort(), patience)
  const answer = await fetch(request, { signal: attempt.signal }).catch(() => undefined)
  clearTimeout(timer)
  return answer && answer.status < 500 ? answer : kept
}

precache(builtFiles)
const notThePlayersApp = [/\/(admin|api|healthz|readyz|metrics)([/?]|$)/, /^[^?]*\.\w+(\?|$)/]
registerRoute(new NavigationRoute(loadPage, { denylist: notThePlayersApp }))
addRoute()

// Taking over deletes the last release's files, so it waits until a page of this release asks.
self.addEventListener('message', () => void self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))

self.addEventListener('push', (event) => event.waitUntil(showAlert(event.data?.json())))
self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(openClub())
})
