import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { promisify } from 'node:util'
import { FaultProxy } from './fault-proxy.ts'
import { nginxFor } from './nginx.ts'
import { reservePort } from './reserve-port.ts'
import { repositoryRoot } from './server-process.ts'
import { isInstalled, Service } from './service.ts'
import { createTestDatabase, postgresUrl, type TestDatabase } from './test-database.ts'
import { TestServer } from './test-server.ts'

/** What a cluster needs and this machine lacks. */
export const missingForCluster = (): string[] => [
  ...(postgresUrl ? [] : ['TEST_DATABASE_URL']),
  ...['redis-server', 'nginx'].filter((program) => !isInstalled(program)),
]

export type TestNode = TestServer & { id: string; toDatabase: FaultProxy | undefined }

export interface ClusterOptions {
  settings?: object
  /** A PostgreSQL user who may create a database. By default `TEST_DATABASE_URL`. */
  postgres?: string
  /** Puts a fault proxy between each node and the database. */
  breakableDatabase?: boolean
  /** Further variables for each node. */
  envOf?: (node: string) => Promise<NodeJS.ProcessEnv>
}

/** The configuration that is shipped, with nothing changed but its addresses. */
async function nginxBefore(ports: number[], folder: string): Promise<Service> {
  const port = await reservePort()
  const shipped = await readFile(join(repositoryRoot, 'deploy/cluster/nginx.conf'), 'utf8')
  const site = shipped
    .replaceAll(/10\.77\.0\.1(\d):3000/g, (_address, number: string) => `127.0.0.1:${ports[Number(number) - 1]}`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
  return nginxFor(site, port, folder)
}

/** Three nodes behind nginx, with a PostgreSQL database and a Redis of their own. */
export class TestCluster {
  private constructor(
    readonly nodes: TestNode[],
    readonly database: TestDatabase,
    readonly redis: Service,
    /** nginx's. */
    readonly port: number,
    readonly close: () => Promise<void>,
  ) {}

  static async launch({ settings, postgres, breakableDatabase, envOf }: ClusterOptions = {}): Promise<TestCluster> {
    const undo: (() => Promise<unknown>)[] = []
    const close = async () => {
      for (const step of undo.splice(0).toReversed()) await step()
    }
    try {
      const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-cluster-'))
      undo.push(() => rm(folder, { recursive: true, force: true }))
      const database = await createTestDatabase(postgres)
      undo.push(() => database.drop())
      const redisPort = await reservePort()
      const redis = new Service(redisPort, 'redis-server', [
        '--bind',
        '127.0.0.1',
        '--port',
        `${redisPort}`,
        '--save',
        '',
      ])
      undo.push(() => redis.kill())
      await redis.start()

      const shared = { SECRET: randomUUID(), REDIS_URL: `redis://127.0.0.1:${redisPort}` }
      const launchNode = async (id: string): Promise<TestNode> => {
        const toDatabase = breakableDatabase ? await FaultProxy.start(database.port) : undefined
        undo.push(async () => toDatabase?.close())
        const port = await reservePort()
        const server = await TestServer.launch({
          settings: { trustProxy: 'loopback', ...settings },
          databaseUrl: toDatabase ? database.urlThrough(toDatabase.port) : database.url,
          env: {
            ...shared,
            ...(await envOf?.(id)),
            PORT: String(port),
            NODE_ID: id,
            NODE_URL: `http://127.0.0.1:${port}`,
          },
        })
        undo.push(() => server.kill().then(() => server.close()))
        return Object.assign(server, { id, toDatabase })
      }
      const launches = ['node1', 'node2', 'node3'].map(launchNode)
      await Promise.allSettled(launches)
      const nodes = await Promise.all(launches)

      const ports = nodes.map(({ port }) => port)
      const nginx = await nginxBefore(ports, folder)
      undo.push(() => nginx.kill())
      await nginx.start()
      return new TestCluster(nodes, database, redis, nginx.port, close)
    } catch (error) {
      await close()
      throw error
    }
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`
  }

  async ownerOf(table: string): Promise<TestNode> {
    const [row] = await this.database.query('SELECT "ownerNode" FROM "GameTable" WHERE id = $1', [table])
    const owner = this.nodes.find(({ id }) => id === row?.ownerNode)
    if (!owner) throw new Error(`No node owns table ${table}`)
    return owner
  }

  /** Resolves once the node owns no live table. */
  async untilEmpty({ id }: TestNode): Promise<void> {
    const owned = `SELECT 1 FROM "GameTable" WHERE "ownerNode" = $1 AND status IN ('waiting', 'playing') LIMIT 1`
    const signal = AbortSignal.timeout(60_000)
    while ((await this.database.query(owned, [id])).length > 0) await delay(100, undefined, { signal })
  }

  /** Runs `redis-cli`, and gives the lines that it prints. */
  async askRedis(...command: string[]): Promise<string[]> {
    const { stdout } = await promisify(execFile)('redis-cli', ['-p', String(this.redis.port), ...command])
    return stdout.split('\n').filter(Boolean)
  }
}
