import { refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Storage } from '../storage/storage.ts'
import type { Api } from './api.ts'
import { orRefusal } from './refusals.ts'

export function healthRoutes(api: Api, storage: Storage): void {
  const schema = { tags: ['operations'], response: orRefusal(z.object({ ok: z.boolean() })) }
  api.get('/healthz', { schema: { ...schema, summary: 'The process answers' } }, async () => ({ ok: true }))
  api.get('/readyz', { schema: { ...schema, summary: 'The database answers too' } }, async () =>
    (await storage.answers()) ? { ok: true } : refuse('unavailable'),
  )
}
