import { Ticket } from '@seatkeeper/api'
import { isRefusal } from '@seatkeeper/protocol'
import { current, ticketState } from './client.ts'
import { injector } from './lab-state.ts'
import { keepLastScreen, type LastScreen, readLastScreen } from './last-screen.ts'
import { knownAccount, loadMe, session } from './me.ts'
import { browserSeams, newClient } from './new-client.ts'

/** How long a new page waits for the server before it shows what the last one did. */
const patience = 2_000

let account: string | undefined

function runClientFor(next: string | undefined, lastScreen?: LastScreen): void {
  if (next === account) return
  account = next
  keepLastScreen(undefined)
  current.get()?.client.stop()
  if (account === undefined) return
  const { dial, page } = browserSeams()
  const client = newClient({ account, dial: injector.dial(dial), page: injector.page(page) })
  ticketState.set({ kind: 'none' })
  current.set({ client, ticket: new Ticket(client, ticketState.set) })
  if (lastScreen) client.resume(lastScreen)
  else client.start()
}

function keepScreen(): void {
  const [me, client] = [knownAccount(), current.get()?.client]
  if (!me || !client) return
  const { failure = 'network' } = client.snapshot()
  // Any other failure may mean that the login has ended.
  keepLastScreen(failure === 'network' ? { me, ...client.lastKnown() } : undefined)
}

function resumeIfOutOfReach(): void {
  const answer = session.get()
  const isOutOfReach = answer === null || (isRefusal(answer) && answer.refused !== 'guests_disabled')
  const lastScreen = isOutOfReach ? readLastScreen() : undefined
  if (!lastScreen) return
  runClientFor(lastScreen.me.id, lastScreen)
  session.set(lastScreen.me)
}

/** Keeps one client running, for whichever account is logged in. */
export function followAccount(): void {
  session.subscribe(() => runClientFor(knownAccount()?.id))
  // A phone may discard a hidden page with no further word.
  document.addEventListener('visibilitychange', keepScreen)
  addEventListener('pagehide', keepScreen)
  setTimeout(resumeIfOutOfReach, patience)
  void loadMe().then(resumeIfOutOfReach)
}
