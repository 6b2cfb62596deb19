import type { Identity } from '@seatkeeper/host'
import { type CloseCode, handshake, protocolVersion } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'

/** Says who is on a new socket, or why it is turned away. */
export function admission({ storage, settings }: Context, { logins, restrictions }: Core) {
  return async ({ auth, headers }: Socket['handshake']): Promise<Identity | CloseCode> => {
    // The version is judged first, since another version's handshake may have another shape.
    if (auth.protocol !== protocolVersion) return 'outdated_client'
    const greeting = handshake.safeParse(auth)
    if (!greeting.success) return 'malformed'

    if (storage.disk.isFull) return 'unavailable'
    const caller = await logins.authenticate(headers.cookie)
    if (!caller || !(caller.registered || settings.door.guests)) return 'unauthenticated'
    if (await restrictions.refusalFor(caller.account, 'connect')) return 'suspended'
    const { page, connection } = greeting.data
    return { account: caller.account, login: caller.login, page, connection }
  }
}
