import type { Topic } from '@seatkeeper/api'
import { followChange } from '@seatkeeper/api/react'
import { comeBackAfter, isRefusal } from '@seatkeeper/protocol'
import { useClient, useSnapshot } from '@seatkeeper/react'
import { useEffect } from 'react'

/** Keeps what the page shows of a topic up to date. A subscription belongs to one socket, so each new one asks again. */
export function useTopic(topic: Topic): void {
  const client = useClient()
  const isConnected = useSnapshot().state === 'connected'
  useEffect(() => {
    if (!isConnected) return undefined
    let isShown = true
    async function subscribe(): Promise<void> {
      if (!isShown) return
      if (isRefusal(await client.request({ type: 'subscribe', topic })))
        setTimeout(() => void subscribe(), comeBackAfter)
      // It may have changed between the page's first read and the start of the subscription.
      else followChange(`/api/${topic}`)
    }
    void subscribe()
    return () => {
      isShown = false
      void client.request({ type: 'subscribe', topic: null })
    }
  }, [client, topic, isConnected])
}
