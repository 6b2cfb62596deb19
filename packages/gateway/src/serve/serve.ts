import { StartupError } from '@seatkeeper/store'
import closeWithGrace from 'close-with-grace'
import { fastify } from 'fastify'
import { openTables, type Tables } from './open-tables.ts'
import { readSettings, type TablesOptions, variable } from './settings.ts'
import { staticFiles } from './static-files.ts'

export interface ServeOptions extends TablesOptions {
  /** The folder of the built page. */
  static?: string
  /** `PORT`, or else 3000. With 0 the system chooses. */
  port?: number
  /** `HOST`, or else 127.0.0.1. With 0.0.0.0 it is open to the network. */
  host?: string
}

export interface Server extends Pick<Tables, 'query'> {
  url: string
  close: () => Promise<void>
}

const longestStop = 15_000

/** Runs the games on a server of their own, until it is closed or the process is told to stop. */
export async function serve(given: ServeOptions): Promise<Server> {
  const {
    port = Number(variable('PORT') ?? 3000),
    host = variable('HOST') ?? '127.0.0.1',
    static: folder,
    ...options
  } = given
  const { log = console } = options
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new StartupError('PORT: must be a whole number from 0 to 65535')
  }
  const pages = folder === undefined ? undefined : staticFiles(folder, readSettings(options).dataDir)
  const tables = await openTables(options)
  const app = fastify({ trustProxy: options.trustProxy, forceCloseConnections: true })
  app.addHook('onError', async (_request, _reply, err) => {
    if ((err.statusCode ?? 500) >= 500) log.error({ err }, 'a request failed')
  })
  await app.register(tables.plugin)
  if (pages) await app.register(pages)

  const url = await app.listen({ port, host }).catch(async (error: NodeJS.ErrnoException) => {
    await app.close()
    if (error.code === 'EADDRINUSE')
      throw new StartupError(`Port ${port} is in use. Stop what listens there, or set PORT.`)
    throw StartupError.from(`Cannot listen on HOST ${host}, PORT ${port}`, error)
  })
  const signals = closeWithGrace({ delay: longestStop }, async ({ err }) => {
    if (err) log.error({ err }, 'stopping after an unexpected error')
    await app.close()
  })
  async function close(): Promise<void> {
    signals.uninstall()
    await app.close()
  }
  void tables.replaced.then(async () => {
    process.exitCode = 1
    await close()
  })
  log.info(`The server is ready at ${url}`)
  return { url, query: tables.query, close }
}
