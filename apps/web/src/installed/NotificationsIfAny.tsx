import { Part } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { onDemand } from '../ui/on-demand.ts'
import { hasServiceWorker } from './service-worker.ts'

const parts = {
  offer: onDemand(async () => (await import('./Notifications.tsx')).Offer),
  setting: onDemand(async () => (await import('./Notifications.tsx')).Setting),
  upkeep: onDemand(async () => (await import('./Notifications.tsx')).Upkeep),
}

const shownWith = { offer: ['default', 'granted'], setting: ['default', 'granted', 'denied'], upkeep: ['granted'] }

/** An iPhone has them only once the app is installed. */
const hasPush = hasServiceWorker && 'PushManager' in window && 'Notification' in window

export function NotificationsIfAny({ part }: { part: keyof typeof parts }) {
  if (!hasPush || !shownWith[part].includes(Notification.permission)) return null
  const Content = parts[part]
  return (
    <Part>
      <Suspense>
        <Content />
      </Suspense>
    </Part>
  )
}
