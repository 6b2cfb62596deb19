import type { Duration } from '@seatkeeper/protocol'
import { type Endpoint, sessionApi } from '@seatkeeper/protocol/admin'
import { MutationCache, QueryCache, QueryClient, useMutation, useQuery } from '@tanstack/react-query'
import type * as z from 'zod'
import { call, Refused } from './call.ts'

/** How often a page reads again. The console has no socket. */
export const pace = { live: 1000, brisk: 3000, calm: 15_000 }

function noticeLogout(error: Error): void {
  if (!(error instanceof Refused) || error.refusal.refused !== 'unauthenticated') return
  void queries.invalidateQueries({ queryKey: [sessionApi.read.path] })
}

export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeLogout }),
  // After a refusal too, which often means that another moderator was first.
  mutationCache: new MutationCache({ onSettled: () => void queries.invalidateQueries() }),
  // An action must fail while offline, and not wait to happen at some later time.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
})

export function useRead<Input extends z.ZodType, Answer extends z.ZodType>(
  endpoint: Endpoint<Input, Answer>,
  input: z.input<Input>,
  { every = pace.calm, keep = false }: { every?: Duration; keep?: boolean } = {},
) {
  return useQuery({
    queryKey: [endpoint.path, input],
    queryFn: () => call(endpoint, input),
    refetchInterval: every,
    placeholderData: keep ? (previous) => previous : undefined,
  })
}

export function useAction<Input extends z.ZodType, Answer extends z.ZodType>(
  endpoint: Endpoint<Input, Answer>,
  onSuccess?: (answer: z.output<Answer>) => unknown,
) {
  return useMutation({ mutationFn: (input: z.input<Input>) => call(endpoint, input), onSuccess })
}
