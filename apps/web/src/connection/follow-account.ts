import { createClient } from '@seatkeeper/client'
import { socketIoDial } from '@seatkeeper/client/socket-io'
import { heartsView } from '@seatkeeper/hearts'
import { isRefusal, steadyClock } from '@seatkeeper/protocol'
import { viewRules } from '@seatkeeper/table'
import { session } from '../account/me.ts'
import { currentClient } from './client.ts'
import { browserPage } from './page.ts'

/** Keeps one client running, for whichever account is logged in. */
export function followAccount(): void {
  let account: string | undefined
  session.subscribe(() => {
    const me = session.get()
    if (me === null || isRefusal(me) || me.id === account) return
    account = me.id
    currentClient.get()?.stop()
    const client = createClient({
      account,
      dial: socketIoDial({}),
      clock: steadyClock,
      storage: localStorage,
      page: browserPage(),
      rules: viewRules(heartsView),
      random: Math.random,
    })
    currentClient.set(client)
    client.start()
  })
}
