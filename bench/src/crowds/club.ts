import { randomUUID } from 'node:crypto'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { StaffClient } from '@seatkeeper/api/headless'
import { createTestDatabase, type TestDatabase, TestServer } from '@seatkeeper/testkit'
import { execa } from 'execa'
import { askProbe, withProbe } from '../ask-probe.ts'

export type Engine = 'embedded' | 'postgres'

const token = randomUUID()

/** As shipped, but for the limits on one address: every page here has the same. */
const limits = { newAccountsPerAddress: 1e6, connectionsPerAddress: 1e6, requestsPerAddress: 1e9 }

/** A server for one crowd, and the ways to see what the crowd did to it. */
export class Club {
  private constructor(
    readonly server: TestServer,
    private readonly probe: string,
    private readonly database: TestDatabase | undefined,
  ) {}

  static async open(engine: Engine, settings: object = {}): Promise<Club> {
    const database = engine === 'postgres' ? await createTestDatabase() : undefined
    const probe = join(tmpdir(), `seatkeeper-probe-${randomUUID()}`)
    const env = { ...withProbe(probe), METRICS_TOKEN: token }
    const server = await TestServer.launch({ databaseUrl: database?.url, env, settings: { limits, ...settings } })
    return new Club(server, probe, database)
  }

  get url(): string {
    return this.server.url
  }

  /** Runs statements while the server is stopped. */
  async fill(...statements: string[]): Promise<void> {
    await this.server.stop()
    for (const statement of statements) await this.server.query(statement)
    // Or the disk would still be writing them during the quiet spell.
    await execa('sync')
    await rm(this.probe, { force: true })
    await this.server.start()
  }

  async hireStaff(): Promise<StaffClient> {
    return StaffClient.join(this.url, await this.server.adminLink(), { name: 'Bench', password: randomUUID() })
  }

  ask<Answer>(question: string): Promise<Answer> {
    return askProbe(this.probe, question)
  }

  /** The sum of the metrics whose name and labels match. */
  async metric(name: RegExp): Promise<number> {
    const response = await fetch(`${this.url}/metrics`, { headers: { authorization: `Bearer ${token}` } })
    const lines = (await response.text()).split('\n').filter((line) => !line.startsWith('#') && name.test(line))
    return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0)
  }

  /** Gives the way to read the most that the process has had resident since now, in bytes. */
  async watchMemory(): Promise<() => Promise<number>> {
    const folder = `/proc/${this.server.pid}`
    await writeFile(`${folder}/clear_refs`, '5')
    return async () => 1024 * Number(/VmHWM:\s*(\d+)/.exec(await readFile(`${folder}/status`, 'utf8'))?.[1])
  }

  async close(): Promise<void> {
    const errors = this.server.output.split('\n').filter((line) => /"level":[56]0/.test(line))
    for (const line of errors.slice(0, 5)) console.error(line)
    await this.server.close()
    await this.database?.drop()
    await rm(this.probe, { force: true })
  }
}
