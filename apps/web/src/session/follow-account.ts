import { Ticket } from '@seatkeeper/api'
import { isRefusal } from '@seatkeeper/protocol'
import { current, ticketState } from './client.ts'
import { injector } from './lab-state.ts'
import { session } from './me.ts'
import { browserSeams, newClient } from './new-client.ts'

/** Keeps one client running, for whichever account is logged in. */
export function followAccount(): void {
  let account: string | undefined
  session.subscribe(() => {
    const me = session.get()
    const next = me === null || isRefusal(me) ? undefined : me.id
    if (next === account) return
    account = next
    current.get()?.client.stop()
    if (account === undefined) return
    const { dial, page } = browserSeams()
    const client = newClient({ account, dial: injector.dial(dial), page: injector.page(page) })
    ticketState.set({ kind: 'none' })
    current.set({ client, ticket: new Ticket(client, ticketState.set) })
    client.start()
  })
}
