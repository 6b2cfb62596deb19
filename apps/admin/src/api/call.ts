import { patientFetch } from '@seatkeeper/browser'
import { type Refusal, refusal, refuse } from '@seatkeeper/protocol'
import { adminPrefix, type Endpoint } from '@seatkeeper/protocol/admin'
import type * as z from 'zod'
import { basePath } from '../app/base-path.ts'
import { explain } from './explain.ts'

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(explain(refusal))
  }
}

/** A read that hangs is how a silent network shows. An action may be slow, and is worse to give up on. */
const patience = { GET: 8000, POST: 120_000 }

export function urlOf({ path }: Endpoint, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  return basePath + adminPrefix + path + (given.length > 0 ? `?${new URLSearchParams(given)}` : '')
}

/** Throws `Refused`, also when the server cannot be reached. */
export async function call<Input extends z.ZodType, Answer extends z.ZodType>(
  endpoint: Endpoint<Input, Answer>,
  input: z.input<Input>,
): Promise<z.output<Answer>> {
  const { method } = endpoint
  const timeout = patience[method]
  const sent =
    method === 'GET'
      ? patientFetch(urlOf(endpoint, input as object), { timeout })
      : patientFetch(urlOf(endpoint), {
          method,
          timeout,
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(input),
        })
  const { ok, body } = await sent
    .then(async (response) => ({ ok: response.ok, body: (await response.json()) as unknown }))
    .catch(() => ({ ok: false, body: undefined }))
  if (ok) return endpoint.answer.parse(body)
  throw new Refused(refusal.safeParse(body).data ?? refuse('unavailable'))
}
