import { refreshApi } from '@seatkeeper/api/react'
import { ClientContext, useClientEvent } from '@seatkeeper/react'
import { type ReactNode, useEffect, useMemo } from 'react'
import { useMe } from '../session/me.ts'
import { browserSeams, newClient } from '../session/new-client.ts'

/** Gives its children an onlooker's client. The page's own goes on beside it, so a call to a seat still arrives. */
export function Watching({ table, children }: { table: string; children: ReactNode }) {
  const account = useMe().id
  const client = useMemo(() => newClient({ account, watch: table, ...browserSeams() }), [account, table])
  useEffect(() => {
    client.start()
    return client.stop
  }, [client])
  useEffect(
    () => client.on(({ type }) => type === 'reconnected' && refreshApi(`/api/tables/${table}/`)),
    [client, table],
  )
  // The overlay and its "Reconnect now" belong to the page's own client.
  useClientEvent(({ type }) => type === 'reconnected' && client.reconnectNow())
  return <ClientContext value={client}>{children}</ClientContext>
}
