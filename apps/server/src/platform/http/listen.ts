import { StartupError } from '@seatkeeper/store/startup-error'
import type { Environment } from '../settings/environment.ts'
import type { Api } from './api.ts'
import { mostConnections } from './most-connections.ts'

/** Room for everyone to come back at once. A connection that finds the queue full waits a second or more to retry. */
const backlog = 8_192

/** Gives the address. */
export async function listen(api: Api, { HOST, PORT }: Environment): Promise<string> {
  api.server.maxConnections = mostConnections()
  try {
    return await api.listen({ host: HOST, port: PORT, backlog })
  } catch (error) {
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE'
    if (inUse) throw new StartupError(`Port ${PORT} is in use. Stop what listens there, or set PORT.`)
    throw StartupError.from(`Cannot listen on HOST ${HOST}, PORT ${PORT}`, error)
  }
}
