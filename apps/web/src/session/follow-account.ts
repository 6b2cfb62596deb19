import { Ticket } from '@seatkeeper/api'
import { basePath } from '@seatkeeper/api/react'
import { createClient } from '@seatkeeper/client'
import { browserPage, storage } from '@seatkeeper/client/browser'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { isRefusal, steadyClock } from '@seatkeeper/protocol'
import { viewRules } from '@seatkeeper/table'
import { allGames } from '../games/catalogue.ts'
import { current, ticketState } from './client.ts'
import { injector } from './lab-state.ts'
import { session } from './me.ts'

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
    const client = createClient({
      account,
      dial: injector.dial(socketIoDial({ url: document.baseURI })),
      clock: steadyClock,
      storage,
      page: injector.page(browserPage(`${basePath}/api/closing`)),
      rules: viewRules(allGames),
      random: Math.random,
    })
    ticketState.set({ kind: 'none' })
    current.set({ client, ticket: new Ticket(client, ticketState.set) })
    client.start()
  })
}
