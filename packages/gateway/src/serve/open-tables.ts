import { servedPath } from '@seatkeeper/protocol'
import { JournalStore, PendingEffects, queryOutside } from '@seatkeeper/store'
import type { GameTypes } from '@seatkeeper/table'
import type { FastifyPluginAsync } from 'fastify'
import { gateway } from '../gateway.ts'
import { limitConnections } from './connection-limit.ts'
import { HookCaller } from './hooks.ts'
import { userOf } from './identity.ts'
import { LiveTables } from './live-tables.ts'
import { Lobby } from './lobby.ts'
import { addRoutes } from './routes.ts'
import { readSettings, type TablesOptions } from './settings.ts'
import { openStorage } from './storage.ts'

export interface Tables {
  /** Adds the routes and sockets under `/seatkeeper`. Closing the app closes the tables. */
  plugin: FastifyPluginAsync
  /** Runs one statement in the same database, among your own tables. */
  query: <Row extends object = Record<string, unknown>>(text: string, values?: unknown[]) => Promise<Row[]>
  /** Resolves if another server takes the database over, as it may while this one is frozen. No table runs here then. */
  replaced: Promise<void>
  /** Needed only if the plugin was never registered. */
  close: () => Promise<void>
}

/**
 * Opens the database and takes up the stored matches. This is not left to the plugin, because a first start can take
 * longer than Fastify waits for one.
 */
export async function openTables(options: TablesOptions): Promise<Tables> {
  const { games, identify, trustProxy, log = console } = options
  const settings = readSettings(options)
  const { policy, limits, publicUrl } = settings
  const storage = await openStorage(settings, log)
  const { database, rows } = storage
  const hooks = new HookCaller(new PendingEffects(database.pool), options, log)
  const journal = new JournalStore<GameTypes>(database, () => hooks.wake())
  const tables = new LiveTables({ games, journal, rows, policy, log })
  const lobby = new Lobby({ games, identify, settings, storage, tables, log })
  const { host } = tables

  const stopPlay = () => Promise.all([host.stop(), hooks.stop()])
  let closed: Promise<void> | undefined
  const close = () => (closed ??= stopPlay().then(() => storage.close()))
  await tables.recover().catch(async (error: unknown) => {
    await close()
    throw error
  })

  const plugin: FastifyPluginAsync = async (app) => {
    // Not sooner, so that the app can first make the tables that its hooks write to.
    app.addHook('onReady', async () => hooks.start())
    // Before the gateway's own, so that each player is told that it is the server which is closing.
    app.addHook('preClose', () => host.stop())
    app.addHook('onClose', close)
    addRoutes(app, { host, identify, publicUrl })
    await gateway<GameTypes>(app, {
      host,
      limits,
      trustProxy,
      publicUrl,
      path: `${app.prefix}${servedPath}/socket.io`,
      ...limitConnections(limits.connectionsPerPlayer),
      answer: (request, origin) => lobby.answer(request, origin),
      async identify(headers) {
        if (database.disk.isFull) return 'unavailable'
        const user = await userOf(headers, identify).catch((err: unknown) => {
          log.error({ err }, '`identify` failed')
          throw err
        })
        return user ? { account: user.id, login: user.id } : 'unauthenticated'
      },
    })
  }

  const replaced = storage.replaced.then(async () => {
    log.error('Another server has taken over the database, so this one runs no more tables.')
    await stopPlay()
  })
  return { plugin, query: (text, values) => queryOutside(database.pool, { text, values }), replaced, close }
}
