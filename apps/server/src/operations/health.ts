import { refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Core } from '../core.ts'
import { type Api, openToAnyone } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import type { Storage } from '../storage/storage.ts'

export function healthRoutes(
  api: Api,
  storage: Storage,
  { membership, owner }: Pick<Core, 'membership' | 'owner'>,
): void {
  const schema = { tags: ['operations'], response: orRefusal(z.object({ ok: z.boolean() })) }
  api.get('/healthz', { schema: { ...schema, summary: 'The process answers' }, config: openToAnyone }, async () => ({
    ok: true,
  }))
  api.get(
    '/readyz',
    { schema: { ...schema, summary: 'It takes players, and its database answers' }, config: openToAnyone },
    async () => {
      if (membership.isDraining) return refuse('unavailable', 'draining')
      if (storage.disk.isFull) return refuse('unavailable', 'disk_full')
      return !owner.host.stalled && (await storage.answers()) ? { ok: true } : refuse('unavailable')
    },
  )
}
