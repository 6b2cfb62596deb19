import { randomUUID } from 'node:crypto'
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { abandonsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import {
  createTestDatabase,
  reservePort,
  runCommand,
  type ServerProcess,
  spawnServer,
  type TestDatabase,
} from '@seatkeeper/testkit'
import { askProbe, withProbe } from './ask-probe.ts'
import { type Contender, isOurs, programOf } from './contender.ts'

/** As shipped, but for the limits that would turn away thousands who come from one address, as fast as it can seat them. */
const settings = { limits: { newAccountsPerAddress: 1e6, connectionsPerAddress: 1e6, eventLoopDelay: '1m' } }

const microsecondsInTick = 10_000

/** Of every PostgreSQL process on this machine, with those that have ended. */
async function cpuOfPostgres(): Promise<number> {
  const processes = (await readdir('/proc')).filter((name) => /^\d+$/.test(name))
  const stats = await Promise.all(processes.map((id) => readFile(`/proc/${id}/stat`, 'utf8').catch(() => '')))
  const ticks = stats.filter((stat) => stat.includes(' (postgres) ')).flatMap((stat) => stat.split(' ').slice(13, 17))
  return ticks.reduce((sum, count) => sum + Number(count), 0) * microsecondsInTick
}

/** In bytes, after a full collection. */
export interface Memory {
  /** All that the process has resident, its threads and the embedded database included. */
  all: number
  /** The main thread's heap and buffers. */
  heap: number
}

/** So far. CPU is in microseconds, with the database's, and `active` is the main thread's working time. */
type Counters = Record<'cpu' | 'postgresCpu' | 'bytes' | 'fullCollections' | 'active', number>

/** A contender's server in a process of its own, with `probe.js` inside. */
export class MeasuredServer {
  port = 0
  private process: ServerProcess | undefined

  private constructor(
    private readonly contender: Contender,
    private readonly folder: string,
    private readonly database: TestDatabase | undefined,
    private readonly node: string | undefined,
  ) {}

  static async launch(contender: Contender, node?: string): Promise<MeasuredServer> {
    const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-bench-'))
    await writeFile(join(folder, 'settings.yaml'), JSON.stringify(settings))
    const server = new MeasuredServer(
      contender,
      folder,
      contender === 'postgres' ? await createTestDatabase() : undefined,
      node,
    )
    await server.start()
    return server
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`
  }

  async start(): Promise<void> {
    const { contender, folder } = this
    const env = {
      PORT: String(this.port || (await reservePort())),
      ...withProbe(join(folder, 'probe')),
      CONTENDER: contender,
      SERVER_NODE: this.node,
      DATA_DIR: join(folder, 'data'),
      CONFIG_FILE: join(folder, 'settings.yaml'),
      DATABASE_URL: this.database?.url ?? '',
    }
    await rm(env.PROBE_SOCKET, { force: true })
    this.process = spawnServer(
      env,
      undefined,
      isOurs(contender) ? undefined : `bench/peers/dist/${programOf(contender, 'server')}`,
    )
    this.port = await this.process.ready
  }

  async counters(): Promise<Counters> {
    const own = await this.ask<Omit<Counters, 'postgresCpu'>>('counters')
    const postgresCpu = this.database ? await cpuOfPostgres() : 0
    return { ...own, cpu: own.cpu + postgresCpu, postgresCpu }
  }

  memory(): Promise<Memory> {
    return this.ask('memory')
  }

  /** As the console lists them. */
  async abandons(): Promise<number> {
    const { stdout: link } = await runCommand({ DATA_DIR: join(this.folder, 'data') }, 'admin-link')
    const staff = await StaffClient.join(this.url, link, { name: 'Bench', password: randomUUID() })
    return (await staff.call(abandonsApi.list, {})).total
  }

  resetEveryConnection(): Promise<void> {
    return this.ask('cut')
  }

  profile(file: string): Promise<void> {
    return this.ask(`profile/${encodeURIComponent(file)}`)
  }

  async kill(): Promise<void> {
    this.process?.signal('SIGKILL')
    await this.process?.exited
  }

  async close(): Promise<void> {
    await this.kill()
    await this.database?.drop()
    await rm(this.folder, { recursive: true, force: true })
  }

  private ask<Answer>(question: string): Promise<Answer> {
    return askProbe(join(this.folder, 'probe'), question)
  }
}
