import type { Identity } from '@seatkeeper/host'
import { type CloseCode, handshake, protocolVersion } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'
import type { Logins } from '../accounts/logins.ts'
import type { Restrictions } from '../discipline/restrictions.ts'
import type { DoorSettings } from '../door/settings.ts'

/** Who is on a new socket, or why it is turned away. */
export async function admit(
  { auth, headers }: Socket['handshake'],
  logins: Logins,
  restrictions: Restrictions,
  door: DoorSettings,
): Promise<Identity | CloseCode> {
  // The version is judged first, since another version's handshake may have another shape.
  if (auth.protocol !== protocolVersion) return 'outdated_client'
  const greeting = handshake.safeParse(auth)
  if (!greeting.success) return 'malformed'

  const caller = await logins.authenticate(headers.cookie)
  if (!caller || !(caller.registered || door.guests)) return 'unauthenticated'
  if (await restrictions.refusalFor(caller.account, 'connect')) return 'suspended'
  const { page, connection } = greeting.data
  return { account: caller.account, login: caller.login, page, connection }
}
