import { StartupError } from '@seatkeeper/store/startup-error'
import { browse } from './browse.ts'
import { multicastInterfaces } from './multicast-interfaces.ts'

const longestWait = 60

export interface DiscoverOptions {
  json: boolean
  /** In seconds. */
  wait: string
}

/** Prints the servers that are heard on the local network. */
export async function discover({ json, wait }: DiscoverOptions): Promise<void> {
  const seconds = Number(wait)
  if (!(seconds > 0 && seconds <= longestWait)) {
    throw new StartupError(`--wait must be a number of seconds, above 0 and at most ${longestWait}.`)
  }
  const interfaces = await multicastInterfaces().catch((error: unknown) => {
    throw StartupError.from('Cannot listen for servers', error)
  })
  const servers = await browse(interfaces, seconds * 1_000)

  if (json) return console.log(JSON.stringify(servers, null, 2))
  if (servers.length === 0) console.log('No server was heard on this network. Start one with: seatkeeper --lan')
  for (const { name, url, addresses } of servers) {
    console.log([name, ...(url ? [url] : []), ...addresses].join('\n  '))
  }
}
