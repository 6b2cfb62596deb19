import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { requireBearer } from '../../platform/http/bearer.ts'
import { type Peers, peerPrefix } from './peers.ts'

/** The other end of `Peers`. A caller with the token is a node, so its input is trusted. */
export function peerRoutes(api: Api, peers: Peers): void {
  const options = { schema: { hide: true }, config: openToAnyone, onRequest: requireBearer(peers.token) }
  for (const [name, call] of Object.entries(peers.own)) {
    api.post(peerPrefix + name, options, async ({ body }) => ({ answer: await call(body as never) }))
  }
}
