import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { copyDataTemplate } from './data-template.ts'
import { reservePort } from './reserve-port.ts'
import { RestartableServer } from './restartable-server.ts'
import { runCommand, spawnServer } from './server-process.ts'
import { queryPostgres, type Row } from './test-database.ts'

export interface ServerOptions {
  /** As in the settings file, such as `{ heartbeat: { interval: '200ms' } }`. */
  settings?: object
  /** Without it, the embedded database. */
  databaseUrl?: string
  env?: NodeJS.ProcessEnv
  /** Makes the embedded database anew. The prepared one is quicker, but has been started once before. */
  fresh?: boolean
  /** A backup to restore before the first start. `env` must hold its `SECRET`. */
  backup?: string
  /** Another build's `main.js`, such as that of an earlier release. */
  program?: string
}

/** The built server in a process of its own, with a temporary data directory that outlives restarts. */
export class TestServer extends RestartableServer {
  private constructor(
    folder: string,
    private readonly options: ServerOptions,
  ) {
    super(folder)
  }

  static async launch(options: ServerOptions = {}): Promise<TestServer> {
    const server = new TestServer(await mkdtemp(join(tmpdir(), 'seatkeeper-test-')), options)
    try {
      server.port = await reservePort()
      // JSON is YAML.
      await writeFile(server.env.CONFIG_FILE, JSON.stringify(options.settings ?? {}))
      if (options.backup) {
        const { failed, stderr } = await runCommand(server.env, 'restore', options.backup)
        if (failed) throw new Error(stderr)
      } else if (!options.databaseUrl && !options.fresh) await copyDataTemplate(server.env.DATA_DIR)
      await server.start(options.program)
      return server
    } catch (error) {
      await server.close()
      throw error
    }
  }

  /** What the process is started with. */
  get env() {
    return {
      PORT: String(this.port),
      DATA_DIR: join(this.folder, 'data'),
      CONFIG_FILE: join(this.folder, 'settings.yaml'),
      DATABASE_URL: this.options.databaseUrl ?? '',
      ...this.options.env,
    }
  }

  start(program?: string): Promise<void> {
    return this.run((onOutput) => spawnServer(this.env, onOutput, program))
  }

  /** Runs `seatkeeper admin-link`, and gives the link that it prints. */
  async adminLink(): Promise<string> {
    const { failed, stdout, stderr } = await runCommand({ PUBLIC_URL: this.url, ...this.env }, 'admin-link')
    if (failed) throw new Error(stderr)
    return stdout.trim()
  }

  /** Reads stored rows. The embedded database has room for one process, so the server must be stopped first. */
  async query(sql: string, values: unknown[] = []): Promise<Row[]> {
    if (this.options.databaseUrl) return queryPostgres(this.options.databaseUrl, sql, values)
    if (this.pid !== undefined) throw new Error('Stop the server before reading its embedded database.')
    const { PGlite } = await import('@electric-sql/pglite')
    const database = await PGlite.create(join(this.env.DATA_DIR, 'database'))
    try {
      return (await database.query<Row>(sql, values)).rows
    } finally {
      await database.close()
    }
  }
}
