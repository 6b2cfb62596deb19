import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr'
import type * as z from 'zod'
import { call } from './call.ts'

/** Reads `path`, and again when the page regains focus or the account changes. A null path reads nothing. */
export function useApi<Answer>(
  path: string | null,
  answer: z.ZodType<Answer>,
  options?: SWRConfiguration<Answer, Refusal>,
): SWRResponse<Answer, Refusal> {
  const read = async (url: string) => {
    const result = await call('GET', url, answer)
    if (isRefusal(result)) throw result
    return result
  }
  return useSWR<Answer, Refusal>(path, read, options)
}

/** Reads again everything that is on the screen, or all under one path. */
export function refreshApi(under = ''): void {
  void mutate((path) => typeof path === 'string' && path.startsWith(under))
}
