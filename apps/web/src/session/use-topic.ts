import type { Topic } from '@seatkeeper/api'
import { followChange } from '@seatkeeper/api/react'
import { comeBackAfter, isRefusal } from '@seatkeeper/protocol'
import { useClient, useSnapshot } from '@seatkeeper/react'
import { useEffect } from 'react'

/**
 * Keeps what the page shows of these topics up to date. A page calls it once, since a socket has one subscription.
 * Each new socket asks again.
 */
export function useTopic(...wanted: Topic[]): void {
  const client = useClient()
  const isConnected = useSnapshot().state === 'connected'
  const names = wanted.join()
  useEffect(() => {
    if (!isConnected || !names) return undefined
    const topics = names.split(',')
    let isShown = true
    async function subscribe(): Promise<void> {
      if (!isShown) return
      if (isRefusal(await client.request({ type: 'subscribe', topic: topics })))
        setTimeout(() => void subscribe(), comeBackAfter)
      // It may have changed between the page's first read and the start of the subscription.
      else for (const topic of topics) followChange(`/api/${topic}`)
    }
    void subscribe()
    return () => {
      isShown = false
      void client.request({ type: 'subscribe', topic: null })
    }
  }, [client, names, isConnected])
}
