import { storage } from '@seatkeeper/browser'
import { createClient } from '@seatkeeper/client'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { heartsView } from '@seatkeeper/hearts'
import { isRefusal, steadyClock } from '@seatkeeper/protocol'
import { viewRules } from '@seatkeeper/table'
import { session } from '../account/me.ts'
import { saboteur } from '../lab/lab-state.ts'
import { currentClient } from './client.ts'
import { browserPage } from './page.ts'

/** Keeps one client running, for whichever account is logged in. */
export function followAccount(): void {
  let account: string | undefined
  session.subscribe(() => {
    const me = session.get()
    const next = me === null || isRefusal(me) ? undefined : me.id
    if (next === account) return
    account = next
    currentClient.get()?.stop()
    if (account === undefined) return
    const client = createClient({
      account,
      dial: saboteur.dial(socketIoDial({ url: document.baseURI })),
      clock: steadyClock,
      storage,
      page: saboteur.page(browserPage()),
      rules: viewRules(heartsView),
      random: Math.random,
    })
    currentClient.set(client)
    client.start()
  })
}
