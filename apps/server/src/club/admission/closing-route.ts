import { closing, refusal } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Api } from '../../platform/http/api.ts'
import type { Tables } from '../cluster/tables.ts'

export function closingRoute(api: Api, tables: Tables): void {
  const schema = {
    tags: ['tables'],
    summary: 'A page is being unloaded, so its seat gets no background allowance',
    body: closing,
    response: { 204: z.undefined(), default: refusal },
  }
  api.post('/api/closing', { schema, config: { isPartOfPlay: true } }, async ({ caller, body }, reply) => {
    await tables.submit(body.table, { type: 'closing', account: caller.account, page: body.page })
    return reply.code(204).send()
  })
}
