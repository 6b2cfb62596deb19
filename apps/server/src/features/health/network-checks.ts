import type { KeyObject } from 'node:crypto'
import type { BrowserFacts, Finding } from '@seatkeeper/api/admin'
import { tokenFor } from '../../platform/http/own-address.ts'
import { found, isLoopback } from './finding.ts'
import { type Arrival, arrival, ask, passesWebSocket, probePath } from './probe.ts'

/** The admin who asks, when that is from the console. */
export interface Visitor extends BrowserFacts {
  arrival: Arrival
}

/** Both are reserved for documentation, and only claimed in a header. */
const [forgedAddress, strangersAddress] = ['192.0.2.1', '192.0.2.2']

/**
 * The probe may come from an address that is itself trusted, as no visitor does, so it claims to speak for a stranger.
 * Forgery works if the stranger is believed too, or if the proxy added nothing after the claim.
 */
const showsForgery = ({ address, lastHop }: Arrival) =>
  address === forgedAddress || (address === strangersAddress && lastHop === strangersAddress)

function judgeForwarding({ isForwarded, isBelieved, peer }: Arrival): Finding {
  if (!isForwarded) return found('proxy_absent')
  return isBelieved ? found('proxy_works') : found('proxy_untrusted', { peer })
}

const judgeWebSocket = (passes: boolean, url: string) =>
  found(passes ? 'websocket_works' : 'websocket_blocked', { url })

/** For when the server cannot try the way in by itself. */
function asVisitorCame(visitor: Visitor | undefined): Finding[] {
  if (!visitor) return []
  const { webSocket, origin = '' } = visitor
  return [judgeForwarding(visitor.arrival), ...(webSocket ? [judgeWebSocket(webSocket === 'opened', origin)] : [])]
}

function judgeProxy(url: URL, seen: Arrival, ownPort: number | undefined): Finding[] {
  const { peer, host } = seen
  const ofHost = host === url.host ? [] : [found('proxy_changes_host', { host })]
  const isRelayed = seen.peerPort !== ownPort || url.protocol === 'https:'
  if (seen.isForwarded || !isRelayed) return [judgeForwarding(seen), ...ofHost]
  // A router that turns a connection back inside changes its port too, but speaks no TLS and is not this machine.
  const isProxy = url.protocol === 'https:' || isLoopback(peer) || ofHost.length > 0
  return [found(isProxy ? 'proxy_hides_addresses' : 'proxy_suspected', { peer }), ...ofHost]
}

/** The public address, the proxy and WebSocket. It dials `PUBLIC_URL`, and never an address that a browser names. */
export async function checkWayIn(url: string | undefined, key: KeyObject, visitor?: Visitor): Promise<Finding[]> {
  const origin = visitor?.origin
  if (url === undefined) {
    const isProxied = visitor?.arrival.isForwarded && origin !== undefined
    return [
      isProxied ? found('address_unset_behind_proxy', { origin }) : found('address_unset'),
      ...asVisitorCame(visitor),
    ]
  }

  const cameByIt = origin === new URL(url).origin
  const ofOrigin = origin === undefined || cameByIt ? [] : [found('address_differs', { origin, url })]
  const authorization = `Bearer ${tokenFor(key, 'probes')}`
  const answer = await ask(url + probePath, { authorization })
  if ('reason' in answer) {
    const code = cameByIt ? 'address_unreachable_from_inside' : 'address_unreachable'
    return [found(code, { url, ...answer }), ...ofOrigin, ...asVisitorCame(visitor)]
  }
  const seen = arrival.safeParse(answer.json).data
  if (!seen) {
    return [found('address_leads_elsewhere', { url, status: answer.status }), ...ofOrigin, ...asVisitorCame(visitor)]
  }

  const [forged, passes] = await Promise.all([
    ask(url + probePath, { authorization, 'x-forwarded-for': `${forgedAddress}, ${strangersAddress}` }),
    passesWebSocket(url),
  ])
  const seenForged = 'json' in forged && arrival.safeParse(forged.json).data
  const isForgeable = seenForged && showsForgery(seenForged)
  const ofProxy = judgeProxy(new URL(url), seen, answer.ownPort)
  // With no proxy between, a claim is believed only because it came from this very machine.
  const isDirect = ofProxy[0]?.code === 'proxy_absent'
  return [
    found('address_works', { url }),
    ...ofOrigin,
    ...ofProxy,
    ...(isForgeable && !isDirect ? [found('proxy_passes_forgery')] : []),
    judgeWebSocket(passes, url),
  ]
}
