import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { copyDataTemplate } from './data-template.ts'
import { reservePort } from './reserve-port.ts'
import { runCommand, type ServerProcess, spawnServer } from './server-process.ts'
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
export class TestServer {
  private process: ServerProcess | undefined
  /** Standard output and standard error, of every run so far. */
  output = ''
  port = 0

  private constructor(
    private readonly folder: string,
    private readonly options: ServerOptions,
  ) {}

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

  get url(): string {
    return `http://127.0.0.1:${this.port}`
  }

  get pid(): number | undefined {
    return this.process?.pid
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

  /** Starts it again, on the same port and data. */
  async start(program?: string): Promise<void> {
    if (this.process) throw new Error('The server is already running.')
    this.process = spawnServer(
      this.env,
      (text) => {
        this.output += text
      },
      program,
    )
    this.port = await this.process.ready
  }

  /** SIGTERM. Resolves with the exit code. */
  stop(): Promise<number | null> {
    return this.end('SIGTERM')
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    await this.end('SIGKILL')
  }

  freeze(): void {
    this.process?.signal('SIGSTOP')
  }

  thaw(): void {
    // Windows has no such signal, and so cannot have frozen it.
    if (process.platform !== 'win32') this.process?.signal('SIGCONT')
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
    if (this.process) throw new Error('Stop the server before reading its embedded database.')
    const { PGlite } = await import('@electric-sql/pglite')
    const database = await PGlite.create(join(this.env.DATA_DIR, 'database'))
    try {
      return (await database.query<Row>(sql, values)).rows
    } finally {
      await database.close()
    }
  }

  /** Ends the process and removes its data. */
  async close(): Promise<void> {
    // A graceful end lets the embedded database remove its socket's folder.
    await this.stop()
    await rm(this.folder, { recursive: true, force: true })
  }

  private async end(signal: NodeJS.Signals): Promise<number | null> {
    this.process?.signal(signal)
    this.thaw()
    const code = (await this.process?.exited) ?? null
    this.process = undefined
    return code
  }
}
