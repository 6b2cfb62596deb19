import { patientFetch } from '@seatkeeper/api'
import { type Refusal, refusal, refuse } from '@seatkeeper/protocol'
import type * as z from 'zod'
import { basePath } from './base-path.ts'

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** Never throws: a network failure is the refusal `unavailable`. An answer with no body is read as `undefined`. */
export async function call<Answer>(
  method: Method,
  path: string,
  answer: z.ZodType<Answer>,
  body?: object,
  timeout = 15_000,
): Promise<Answer | Refusal> {
  try {
    const response = await patientFetch(basePath + path, {
      method,
      timeout,
      ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    })
    const json: unknown = response.status === 204 ? undefined : await response.json()
    const parsed = (response.ok ? answer : refusal).safeParse(json)
    return parsed.success ? parsed.data : refuse('server_error')
  } catch {
    return refuse('unavailable')
  }
}
