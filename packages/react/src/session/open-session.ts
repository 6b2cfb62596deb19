import { createClient } from '@seatkeeper/client'
import { browserPage, storage } from '@seatkeeper/client/browser'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { type Cancel, servedPath, steadyClock } from '@seatkeeper/protocol'
import { type NamedGame, viewRules } from '@seatkeeper/table'
import { createContext, use } from 'react'
import type { TableClient } from '../connection/hooks.ts'
import { FaultInjector } from '../lab/fault-injector.ts'

export interface Session {
  /** `name` is set if the server names its players. */
  user: { id: string; name?: string }
  client: TableClient
  injector: FaultInjector
}

export type SessionState = Session | 'opening' | 'unreachable' | 'signed_out'

export const SessionContext = createContext<Session | undefined>(undefined)

export function useSession(): Session {
  const session = use(SessionContext)
  if (!session) throw new Error('This component must be inside a SeatkeeperProvider')
  return session
}

const retryAfter = 2_000
const longestWait = 10_000

async function askWho(url: string, stopped: AbortSignal): Promise<Session['user'] | 'unreachable' | 'signed_out'> {
  const attempt = new AbortController()
  const giveUp = () => attempt.abort()
  const cancelTimer = steadyClock.after(longestWait, giveUp)
  stopped.addEventListener('abort', giveUp)
  try {
    const response = await fetch(`${url}/session`, { method: 'POST', signal: attempt.signal })
    if (response.status === 401) return 'signed_out'
    return response.ok ? await response.json() : 'unreachable'
  } catch {
    return 'unreachable'
  } finally {
    cancelTimer()
    stopped.removeEventListener('abort', giveUp)
  }
}

/** Asks the server who this browser is until it answers, and then keeps a client running. Returns the way to stop. */
export function openSession(games: NamedGame[], prefix: string, tell: (state: SessionState) => void): Cancel {
  const url = new URL(prefix.replace(/\/$/, '') + servedPath, location.origin).href
  const stop = new AbortController()
  const { signal } = stop

  async function attempt(): Promise<void> {
    const user = signal.aborted ? undefined : await askWho(url, signal)
    if (!user || signal.aborted) return
    if (user === 'unreachable') steadyClock.after(retryAfter, () => void attempt())
    if (typeof user === 'string') return tell(user)

    const injector = new FaultInjector(steadyClock)
    const client = createClient({
      account: user.id,
      dial: injector.dial(socketIoDial({ url })),
      clock: steadyClock,
      storage,
      page: injector.page(browserPage(`${url}/closing`)),
      rules: viewRules(games),
      random: Math.random,
    })
    signal.addEventListener('abort', () => client.stop())
    client.start()
    tell({ user, client, injector })
  }
  // A moment later, so that the mount which StrictMode takes back asks nothing, and a new browser gets one cookie.
  queueMicrotask(() => void attempt())
  return () => stop.abort()
}
