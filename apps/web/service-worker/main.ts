import { PrecacheController, type PrecacheEntry } from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { openClub, showAlert } from './notifications.ts'

declare const self: ServiceWorkerGlobalScope
/** The page and its assets, which are the same for everyone. No answer of the API is ever kept. */
declare const builtFiles: PrecacheEntry[]

const patience = 2_000
const { scope } = self.registration

// A new release's worker adds its files to the same cache, and waits until no page is open. Only then does it delete the
// old ones, so no page loses its code. Meanwhile this worker serves both.
const cacheName = `seatkeeper ${scope}`
const files = new PrecacheController({ cacheName })
files.precache(builtFiles)

async function newestStored(url: string): Promise<Response | undefined> {
  return (await (await caches.open(cacheName)).matchAll(url, { ignoreSearch: true, ignoreVary: true })).at(-1)
}

/** The server's page comes first, so that a reload always gives the latest release. */
async function loadPage({ request }: { request: Request }): Promise<Response> {
  const kept = await newestStored(scope)
  if (!kept) return fetch(request)
  // A request into a tunnel would keep one of the browser's six connections.
  const attempt = new AbortController()
  const timer = setTimeout(() => attempt.abort(), patience)
  const answer = await fetch(request, { signal: attempt.signal }).catch(() => undefined)
  clearTimeout(timer)
  return answer && answer.status < 500 ? answer : kept
}

const notThePlayersApp = [/\/(admin|api|healthz|readyz|metrics)([/?]|$)/, /^[^?]*\.\w+(\?|$)/]
registerRoute(new NavigationRoute(loadPage, { denylist: notThePlayersApp }))
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await newestStored(request.url)) ?? fetch(request),
)

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))

self.addEventListener('push', (event) => event.waitUntil(showAlert(event.data?.json())))
self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(openClub())
})
