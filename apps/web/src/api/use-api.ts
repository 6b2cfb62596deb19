import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import useSWR, { mutate, SWRConfig, type SWRConfiguration, type SWRResponse } from 'swr'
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

const readAgain = (under: string) => mutate((path) => typeof path === 'string' && path.startsWith(under))

/** Reads again everything that is on the screen, or all under one path. */
export function refreshApi(under = ''): void {
  void readAgain(under)
}

/** The same after a drop, but one read at a time: everyone else may have come back at the same moment. */
export async function refreshApiInTurn(): Promise<void> {
  for (const path of Array.from(SWRConfig.defaultValue.cache.keys())) await mutate(path)
}

/** The paths that are being read for a change, and whether they have changed again since. */
const following = new Map<string, boolean>()

/** For changes that come in a stream. A new read discards the one in flight, so on a slow line none would ever show. */
export function followChange(under: string): void {
  const isReading = following.has(under)
  following.set(under, isReading)
  if (isReading) return
  void readAgain(under).finally(() => {
    const hasChangedAgain = following.get(under)
    following.delete(under)
    if (hasChangedAgain) followChange(under)
  })
}
