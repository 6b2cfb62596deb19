import type { PushState } from '@seatkeeper/api/push'
import { call } from '@seatkeeper/api/react'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { language } from '@seatkeeper/react/text'
import * as z from 'zod'

export const pushPath = '/api/push'

async function sendSubscription(subscription: PushSubscription): Promise<Refusal | undefined> {
  return call('PUT', pushPath, z.undefined(), { ...subscription.toJSON(), language: language() })
}

/** Asks for permission, which must follow a click. A browser that cannot reach its push service throws. */
export async function subscribe({ key }: PushState): Promise<Refusal | undefined> {
  if ((await Notification.requestPermission()) !== 'granted') return refuse('forbidden')
  const { pushManager } = await navigator.serviceWorker.ready
  // One that is left may be an earlier user's, or for another key.
  await (await pushManager.getSubscription())?.unsubscribe()
  return sendSubscription(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }))
}

export const unsubscribe = () => call('DELETE', pushPath, z.undefined())

/** The browser may have changed the subscription or taken it away, and the player their language. */
export async function keepCurrent({ subscription: stored }: PushState): Promise<void> {
  if (!stored) return
  const own = await (await navigator.serviceWorker.ready).pushManager.getSubscription()
  if (!own) await unsubscribe()
  else if (own.endpoint !== stored.endpoint || stored.language !== language()) await sendSubscription(own)
}

/** What they say is on the screen now. */
export async function closeNotifications(): Promise<void> {
  if (document.visibilityState === 'hidden') return
  for (const shown of await (await navigator.serviceWorker.ready).getNotifications()) shown.close()
}
