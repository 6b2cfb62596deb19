import type { Host } from '@seatkeeper/host'
import { refuse } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import * as z from 'zod'
import type { Membership } from '../../club/cluster/membership.ts'
import type { Storage } from '../../platform/database/storage.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'

export function healthRoutes(api: Api, storage: Storage, membership: Membership, host: Host<GameTypes>): void {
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
      return !host.stalled && (await storage.answers()) ? { ok: true } : refuse('unavailable')
    },
  )
}
