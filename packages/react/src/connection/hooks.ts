import type { Client, ClientEvent, Snapshot } from '@seatkeeper/client'
import type { GameTypes, TableView } from '@seatkeeper/table'
import { createContext, use, useEffect, useEffectEvent, useSyncExternalStore } from 'react'

export type View = TableView<GameTypes>
export type TableClient = Client<View>

/** The hooks, the overlay and the network lab find their client here. */
export const ClientContext = createContext<TableClient | null>(null)

export function useClient(): TableClient {
  const client = use(ClientContext)
  if (!client) throw new Error('This component must be inside a SeatkeeperProvider or a ClientContext')
  return client
}

export function useSnapshot(): Snapshot<View> {
  const { subscribe, snapshot } = useClient()
  return useSyncExternalStore(subscribe, snapshot, snapshot)
}

export function useClientEvent(listener: (event: ClientEvent<View>) => void): void {
  const client = useClient()
  const latest = useEffectEvent(listener)
  useEffect(() => client.on((event) => latest(event)), [client])
}
