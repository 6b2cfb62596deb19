/** There is none without a secure context, as on a LAN. */
export const hasServiceWorker = import.meta.env.PROD && 'serviceWorker' in navigator

/** Has the server's release stored in the browser. */
export async function storeRelease(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js')
  await registration.update()
  const { installing } = registration
  if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve, { once: true }))
}
