import type { Client, ClientEvent, Snapshot } from '@seatkeeper/client'
import type { Hearts } from '@seatkeeper/hearts'
import type { TableView } from '@seatkeeper/table'
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react'
import { createStore, useStore } from '../ui/store.ts'

export type View = TableView<Hearts>
export type HeartsClient = Client<View>

/** The current account's client. Logging in or out replaces it. */
export const currentClient = createStore<HeartsClient | null>(null)

export function useClient(): HeartsClient {
  const client = useStore(currentClient)
  if (!client) throw new Error('A page was drawn before there was a client')
  return client
}

export function useSnapshot(): Snapshot<View> {
  const { subscribe, snapshot } = useClient()
  return useSyncExternalStore(subscribe, snapshot)
}

export function useClientEvent(listener: (event: ClientEvent<View>) => void): void {
  const client = useClient()
  const latest = useEffectEvent(listener)
  useEffect(() => client.on((event) => latest(event)), [client])
}
