import { createApp } from './app.ts'
import { connectRedis } from './cluster/redis.ts'
import type { Context } from './context.ts'
import { type Core, createCore } from './core.ts'
import type { Api } from './http/api.ts'
import { lanAddresses } from './http/lan.ts'
import { mostConnections } from './http/most-connections.ts'
import { createLog } from './log.ts'
import type { Environment } from './settings/environment.ts'
import type { Settings } from './settings/schema.ts'
import { StartupError } from './startup-error.ts'
import { openStorage } from './storage/storage.ts'

export interface RunningServer extends Context {
  core: Core
  /** Where it listens. */
  url: string
  /** What other devices can open, if it listens for them. */
  lanAddresses: string[]
  close(): Promise<void>
}

/** Room for everyone to come back at once. A connection that finds the queue full waits a second or more to retry. */
const backlog = 8_192

async function listen(app: Api, { HOST, PORT }: Environment): Promise<string> {
  app.server.maxConnections = mostConnections()
  try {
    return await app.listen({ host: HOST, port: PORT, backlog })
  } catch (error) {
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE'
    if (inUse) throw new StartupError(`Port ${PORT} is in use. Stop what listens there, or set PORT.`)
    throw StartupError.from(`Cannot listen on HOST ${HOST}, PORT ${PORT}`, error)
  }
}

export async function startServer(environment: Environment, settings: Settings): Promise<RunningServer> {
  const log = createLog(environment.LOG_LEVEL).child({ node: environment.NODE_ID })
  const storage = await openStorage(environment, settings.storage, log)
  const redis = environment.REDIS_URL ? connectRedis(environment.REDIS_URL, storage.key, log) : undefined
  const context = { node: environment.NODE_ID ?? 'main', environment, settings, storage, redis, log }

  const core = createCore(context)
  let app: Api | undefined
  async function close(): Promise<void> {
    await core.stop()
    await app?.close()
    redis?.close()
    await storage.close()
  }

  try {
    app = await createApp(context, core)
    await app.ready()
    await core.start()
    const url = await listen(app, environment)
    return { ...context, core, url, lanAddresses: lanAddresses(app.server.address()), close }
  } catch (error) {
    await close()
    throw error
  }
}
