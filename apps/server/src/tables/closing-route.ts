import { closing, refusal } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Logins } from '../accounts/logins.ts'
import type { Api } from '../http/api.ts'
import type { Tables } from './tables.ts'

export function closingRoute(api: Api, tables: Tables, logins: Logins): void {
  const schema = {
    tags: ['tables'],
    summary: 'A page is being unloaded, so its seat gets no background allowance',
    body: closing,
    response: { 204: z.undefined(), default: refusal },
  }
  api.post('/api/closing', { schema }, (request, reply) =>
    logins.asCaller(request, async ({ account }) => {
      await tables.submit(request.body.table, { type: 'closing', account, page: request.body.page })
      return reply.code(204).send()
    }),
  )
}
