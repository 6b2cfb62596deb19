import { type Me, me } from '@seatkeeper/api/accounts'
import { call } from '@seatkeeper/api/react'
import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import { createStore, useStore } from '@seatkeeper/react/ui'

/** Null until the server has answered. */
export const session = createStore<Me | Refusal | null>(null)

export function knownAccount(): Me | undefined {
  const me = session.get()
  return me === null || isRefusal(me) ? undefined : me
}

const retryAfter = 2_000
let retry: ReturnType<typeof setTimeout> | undefined

/** Reads the account, and makes a visitor who has none a guest. A failure never forgets a known account. */
export async function loadMe(): Promise<Me | Refusal> {
  const answer = await call('POST', '/api/session', me)
  clearTimeout(retry)
  // Until this succeeds there is no client to come back to a seat.
  if (isRefusal(answer) && (answer.refused === 'unavailable' || answer.refused === 'server_error')) {
    retry = setTimeout(() => void loadMe(), retryAfter * (1 + Math.random()))
  }
  if (!isRefusal(answer) || answer.refused === 'guests_disabled' || !knownAccount()) session.set(answer)
  return answer
}

/** For the pages, which are drawn only once there is an account. */
export function useMe(): Me {
  const current = useMeIfAny()
  if (!current) throw new Error('A page was drawn before the account was known')
  return current
}

/** For the few pages that also open where guests are switched off. */
export function useMeIfAny(): Me | undefined {
  useStore(session)
  return knownAccount()
}
