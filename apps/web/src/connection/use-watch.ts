import type { Topic } from '@seatkeeper/protocol'
import { useEffect } from 'react'
import { refreshApi } from '../api/use-api.ts'
import { ask } from './ask.ts'
import { useClient, useSnapshot } from './client.ts'

/** Keeps what the page shows of a topic up to date. A watch belongs to one socket, so each new one asks again. */
export function useWatch(topic: Topic): void {
  const client = useClient()
  const isConnected = useSnapshot().state === 'connected'
  useEffect(() => {
    if (!isConnected) return undefined
    let isShown = true
    // It may have changed between the page's first read and the start of the watch.
    void ask(client, { type: 'watch', topic }, () => isShown).then(() => refreshApi(`/api/${topic}`))
    return () => {
      isShown = false
      void client.request({ type: 'watch', topic: null })
    }
  }, [client, topic, isConnected])
}
