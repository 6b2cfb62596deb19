import { gateway, type GatewayOptions } from '@seatkeeper/gateway'
import type { Host } from '@seatkeeper/host'
import type { DiskSpace } from '@seatkeeper/store/disk-space'
import type { GameTypes } from '@seatkeeper/table'
import type { Api } from '../../platform/http/api.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Logins } from '../accounts/logins.ts'
import type { Restrictions } from '../discipline/restrictions.ts'
import type { Notifier } from '../notices/notifier.ts'
import { gatherChangesFor, type Topics, tellEvery } from '../notices/topics.ts'
import type { Door } from './door.ts'
import { openQuic } from './open-quic.ts'
import type { SocketRequests } from './socket-requests.ts'

export interface SocketDependencies {
  environment: Environment
  settings: Settings
  disk: DiskSpace
  jobs: Jobs
  host: Host<GameTypes>
  door: Door
  logins: Logins
  restrictions: Restrictions
  requests: SocketRequests
  notifier: Notifier
  topics: Topics
}

/** The gateway, with the club's logins, requests and notices. */
export async function serveSockets(api: Api, deps: SocketDependencies): Promise<void> {
  const { environment, settings, disk, jobs, host, door, logins, restrictions, requests, notifier, topics } = deps
  requests.handle({
    async subscribe({ topic }, { connection }) {
      topics.subscribe(connection, topic)
      return {}
    },
  })
  jobs.repeat('gathering changes', gatherChangesFor, async () => topics.flush())
  jobs.repeat('telling subscribers', tellEvery, async () => topics.tellSome())

  const options: GatewayOptions = {
    host,
    limits: settings.limits,
    trustProxy: settings.trustProxy,
    publicUrl: environment.PUBLIC_URL,
    quic: await openQuic(environment, api.log),
    async identify({ cookie }) {
      if (disk.isFull) return 'unavailable'
      const caller = await logins.authenticate(cookie)
      if (!caller || !(await door.admits(caller))) return 'unauthenticated'
      const { account, login } = caller
      return (await restrictions.refusalFor(account, 'connect', login)) ? 'suspended' : { account, login }
    },
    answer: (request, origin) => requests.answer(request, origin),
    onOpen(connection) {
      notifier.add(connection)
      // An account's dead sockets must never keep out its live one, so it is the quietest that goes.
      const own = notifier.connectionsOf(connection.identity.account)
      if (own.length > settings.limits.connectionsPerAccount) {
        own.toSorted((a, b) => a.lastHeard - b.lastHeard)[0]?.close('rate_limited')
      }
    },
    onClose(connection) {
      notifier.remove(connection)
      topics.subscribe(connection, null)
    },
  }
  await api.register(gateway<GameTypes>, options)
}
