import type { Credentials, Me } from '@seatkeeper/api/accounts'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import type { GameTypes } from '@seatkeeper/table'
import { HeadlessPlayer, type PlayerOptions } from '@seatkeeper/testkit'

export interface Login {
  me: Me
  /** The value of a `Cookie` header. */
  cookie: string
}

function post(url: string, body: object, cookie = ''): Promise<Response> {
  const headers = { 'content-type': 'application/json', cookie }
  return fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })
}

async function enter(url: string, body: object): Promise<Login> {
  const response = await post(url, body)
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`)
  const cookie = response.headers.getSetCookie().map((header) => header.split(';')[0])
  return { me: (await response.json()) as Me, cookie: cookie.join('; ') }
}

export const enterAsGuest = (url: string) => enter(`${url}/api/session`, {})
export const register = (url: string, credentials: Credentials) => enter(`${url}/api/register`, credentials)
export const logIn = (url: string, credentials: Credentials) => enter(`${url}/api/login`, credentials)

/** A headless player on real sockets. `url` is the server's, or that of a `FaultProxy` before it. */
export function remotePlayer<G extends GameTypes>(
  url: string,
  { me: { id }, cookie }: Login,
  options: Omit<PlayerOptions<G>, 'account' | 'dial'>,
): HeadlessPlayer<G> {
  return new HeadlessPlayer({
    account: id,
    dial: socketIoDial({ url, cookie }),
    // Best effort, as a browser's is.
    beacon: (closing) => void post(`${url}/api/closing`, closing, cookie).catch(() => {}),
    ...options,
  })
}
