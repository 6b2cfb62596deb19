import { adminPrefix, type Endpoint, sessionApi } from '@seatkeeper/api/admin'
import { call, type Read, type ReadOptions, refreshApi, useApi, useSend } from '@seatkeeper/api/react'
import type { Duration } from '@seatkeeper/protocol'
import type * as z from 'zod'

/** How often a page reads again. The console has no socket. */
export const pace = { live: 1000, brisk: 3000, calm: 15_000 }

/** An action may be slow, and is worse to give up on than a read. */
const patienceForAction = 120_000

export function pathOf({ path }: Endpoint, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  return adminPrefix + path + (given.length > 0 ? `?${new URLSearchParams(given)}` : '')
}

/** With a null input it reads nothing. */
export function useRead<Input extends z.ZodType, Answer extends z.ZodType>(
  endpoint: Endpoint<Input, Answer>,
  input: z.input<Input> | null,
  { every = pace.calm, keep, ...options }: { every?: Duration; keep?: boolean } & ReadOptions<z.output<Answer>> = {},
): Read<z.output<Answer>> {
  return useApi(
    input === null ? null : pathOf(endpoint, input as object),
    endpoint.answer as z.ZodType<z.output<Answer>>,
    {
      refreshInterval: every,
      refreshWhenOffline: true,
      dedupingInterval: pace.live / 2,
      keepPreviousData: keep,
      onErrorRetry: (_refusal, _path, _config, again) =>
        setTimeout(() => void again({ dedupe: true }), every || pace.calm),
      onError: ({ refused }) => refused === 'unauthenticated' && refreshApi(pathOf(sessionApi.read)),
      ...options,
    },
  )
}

export function useAction<Input extends z.ZodType, Answer extends z.ZodType>(
  endpoint: Endpoint<Input, Answer>,
  onAccepted?: (answer: z.output<Answer>) => unknown,
) {
  return useSend(async (input: z.input<Input>) => {
    const answer = await call(
      'POST',
      pathOf(endpoint),
      endpoint.answer as z.ZodType<z.output<Answer>>,
      input as object,
      patienceForAction,
    )
    // After a refusal too, which often means that another moderator was first.
    refreshApi()
    return answer
  }, onAccepted)
}
