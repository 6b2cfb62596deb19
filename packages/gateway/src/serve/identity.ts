import { createHash, randomBytes } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { id } from '@seatkeeper/protocol'
import { parse, serialize } from 'cookie'

/** Everyone at their table is sent both fields. */
export interface User {
  /** Up to 64 letters, digits, - and _. */
  id: string
  /** Without it, players name themselves. */
  name?: string | null
}

/** Nothing turns the request away. It is asked about sockets too, which pass none of Fastify's hooks. */
export type Identify = (request: {
  headers: IncomingHttpHeaders
  cookies: Record<string, string | undefined>
}) => User | undefined | null | Promise<User | undefined | null>

const guestCookie = 'seatkeeper_guest'
const guestSeconds = 365 * 24 * 3600

/** A guest's id is a hash of the token in their cookie. So nothing is stored, and the id does not give the token away. */
const guestWith = (token: string): User => ({ id: createHash('sha256').update(token).digest('hex').slice(0, 32) })

function guestTokenIn({ cookie = '' }: IncomingHttpHeaders): string | undefined {
  return parse(cookie)[guestCookie]?.match(/^[\w-]{43}$/)?.[0]
}

/** The guest that a browser already is, or a new one. The cookie starts its year afresh. */
export function welcomeGuest(headers: IncomingHttpHeaders, secure: boolean): { user: User; cookie: string } {
  const token = guestTokenIn(headers) ?? randomBytes(32).toString('base64url')
  const options = { path: '/', httpOnly: true, sameSite: 'lax', maxAge: guestSeconds, secure } as const
  return { user: guestWith(token), cookie: serialize(guestCookie, token, options) }
}

export async function userOf(headers: IncomingHttpHeaders, identify: Identify | undefined): Promise<User | undefined> {
  if (!identify) {
    const token = guestTokenIn(headers)
    return token === undefined ? undefined : guestWith(token)
  }
  const user = await identify({ headers, cookies: parse(headers.cookie ?? '') })
  if (!user) return undefined
  // Only these two, since it may have given a whole record.
  if (id.safeParse(user.id).success) return { id: user.id, name: user.name ? String(user.name) : undefined }
  throw new TypeError('`identify` must give an `id` that is a string of 1 to 64 letters, digits, - and _')
}
