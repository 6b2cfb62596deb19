import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import useSWR, { mutate, SWRConfig, type SWRConfiguration, type SWRResponse } from 'swr'
import type * as z from 'zod'
import { call } from './call.ts'

export type Read<Answer> = Pick<SWRResponse<Answer, Refusal>, 'data' | 'error' | 'mutate' | 'isLoading'>

export interface ReadOptions<Answer> extends SWRConfiguration<Answer, Refusal> {
  /** For a question that must stay out of an address. It is sent as a POST, and `refreshApi` leaves it alone. */
  body?: object
}

const { cache } = SWRConfig.defaultValue

/** Reads `path`, and again when the page regains focus or `refreshApi` is called. A null path reads nothing. */
export function useApi<Answer>(
  path: string | null,
  answer: z.ZodType<Answer>,
  { body, ...options }: ReadOptions<Answer> = {},
): Read<Answer> {
  async function read(): Promise<Answer> {
    const result = await call(body ? 'POST' : 'GET', path ?? '', answer, body)
    if (isRefusal(result)) throw result
    return result
  }
  const { data, error, mutate, isLoading } = useSWR<Answer, Refusal>(path && body ? [path, body] : path, read, options)
  // What was kept from the last path is no answer to one that has been refused.
  const isOfAnother = options.keepPreviousData && error && cache.get(path ?? '')?.data === undefined
  return { data: isOfAnother ? undefined : data, error, mutate, isLoading }
}

const readAgain = (under: string) => mutate((path) => typeof path === 'string' && path.startsWith(under))

/** Reads again everything that is on the screen, or all under one path. */
export function refreshApi(under = ''): void {
  void readAgain(under)
}

/** The same after a drop, but one read at a time: everyone else may have come back at the same moment. */
export async function refreshApiInTurn(): Promise<void> {
  for (const path of Array.from(cache.keys())) await mutate(path)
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

/** Forgets all that was read, as for another account. */
export function forgetApi(): void {
  void mutate(() => true, undefined)
}
