import { refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Membership } from '../cluster/membership.ts'
import type { Api } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import type { Storage } from '../storage/storage.ts'

export function healthRoutes(api: Api, storage: Storage, membership: Membership): void {
  const schema = { tags: ['operations'], response: orRefusal(z.object({ ok: z.boolean() })) }
  api.get('/healthz', { schema: { ...schema, summary: 'The process answers' } }, async () => ({ ok: true }))
  api.get('/readyz', { schema: { ...schema, summary: 'It takes players, and its database answers' } }, async () => {
    if (membership.isDraining) return refuse('unavailable', 'draining')
    return (await storage.answers()) ? { ok: true } : refuse('unavailable')
  })
}
