import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { copyDataTemplate, createTestDatabase, postgresUrl, reservePort } from '@seatkeeper/testkit'
import { afterAll } from 'vitest'
import { type RunningServer, startServer } from '../src/app.ts'
import type { ServerGame } from '../src/club/games/catalogue.ts'
import type { Database } from '../src/platform/database/storage.ts'
import { readEnvironment } from '../src/platform/settings/environment.ts'
import { Visitor } from './visitor.ts'

export type Engine = 'embedded' | 'PostgreSQL'

/** For `describe.each(engines)('on %s', …)`. */
export const engines: Engine[] = postgresUrl ? ['embedded', 'PostgreSQL'] : ['embedded']

export interface AppOptions {
  /** As in the settings file, such as `{ heartbeat: { interval: '200ms' } }`. */
  settings?: object
  env?: NodeJS.ProcessEnv
  /** By default PostgreSQL when there is one, since it starts faster. */
  engine?: Engine
  /** In place of the server's registry. */
  games?: ServerGame[]
}

/** An empty database and a data directory, and the environment that names them. */
export async function createSite({ env, engine = postgresUrl ? 'PostgreSQL' : 'embedded' }: AppOptions = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-test-'))
  const database = engine === 'PostgreSQL' ? await createTestDatabase() : undefined
  if (!database) await copyDataTemplate(folder)
  const variables = { PORT: '0', LOG_LEVEL: 'error', DATA_DIR: folder, DATABASE_URL: database?.url, ...env }
  return {
    environment: readEnvironment(variables),
    async remove() {
      await database?.drop()
      await rm(folder, { recursive: true, force: true })
    },
  }
}

export interface TestApp {
  readonly server: RunningServer
  readonly url: string
  readonly db: Database
  /** A browser with no cookie yet. */
  visitor(): Visitor
  /** Stops gracefully and starts again, on the same port and data. */
  restart(games?: ServerGame[]): Promise<void>
  close(): Promise<void>
}

/** The whole server in the test's own process, on a real port and a database of its own. */
export async function startApp(options: AppOptions = {}): Promise<TestApp> {
  const site = await createSite(options)
  const { settings = {} } = options
  const environment = { ...site.environment, PORT: await reservePort() }
  let server = await startServer(environment, settings, options.games)
  const { url } = server
  return {
    url,
    get server() {
      return server
    },
    get db() {
      return server.storage.db
    },
    visitor: () => new Visitor({ url }),
    async restart(games = options.games) {
      await server.close()
      server = await startServer(environment, settings, games)
    },
    async close() {
      await server.close()
      await site.remove()
    },
  }
}

/** One app for a whole test file: `const app = await sharedApp()`. */
export async function sharedApp(options?: AppOptions): Promise<TestApp> {
  const app = await startApp(options)
  afterAll(() => app.close())
  return app
}
