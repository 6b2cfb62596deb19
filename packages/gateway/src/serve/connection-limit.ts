import type { Connection } from '@seatkeeper/host'
import type { GameTypes } from '@seatkeeper/table'
import type { GatewayOptions } from '../options.ts'

/** A player's dead sockets must never keep out their live one, so it is the quietest that goes. */
export function limitConnections(most: number): Pick<GatewayOptions, 'onOpen' | 'onClose'> {
  const byAccount = new Map<string, Set<Connection<GameTypes>>>()
  return {
    onOpen(connection) {
      const { account } = connection.identity
      const own = (byAccount.get(account) ?? new Set()).add(connection)
      byAccount.set(account, own)
      if (own.size > most) [...own].sort((a, b) => a.lastHeard - b.lastHeard)[0]?.close('rate_limited')
    },
    onClose(connection) {
      const { account } = connection.identity
      const own = byAccount.get(account)
      own?.delete(connection)
      if (own?.size === 0) byAccount.delete(account)
    },
  }
}
