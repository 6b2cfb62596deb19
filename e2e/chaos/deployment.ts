import { readKey } from '@seatkeeper/store/key'
import { stepsIn } from '@seatkeeper/store/packed-journal'
import type { SealedRow } from '@seatkeeper/store/sealing'
import type { GameTypes, Step } from '@seatkeeper/table'
import { createTestDatabase, type Row, TestCluster, type TestNode, TestServer } from '@seatkeeper/testkit'
import { readEnvironment } from '../../apps/server/src/platform/settings/environment.ts'

/** What the database holds once the run is over. */
export interface Stored {
  journals: Map<string, Step<GameTypes>[]>
  penalties: number
}

/** Whatever the chaos run is pointed at: one server, or a cluster behind one port. It runs with `chaosSettings`. */
export interface Deployment {
  /** On loopback. */
  port: number
  /** `kill -9` of a server. */
  kill(): Promise<void>
  /** Resolves once what was killed is ready again. */
  restart(): Promise<void>
  /** Called once, at the end. It may stop the servers. */
  stored(): Promise<Stored>
  close(): Promise<void>
}

/** The policy's own limits, with short matches. Anyone may meet anyone, so nobody is left in the queue. */
const chaosSettings = { lobby: { targetScore: 20, rankedRange: 10_000 }, storage: { packAfter: '0s' } }

const readJournals = `
  SELECT 'step' AS kind, "tableId", seq, format, sealed FROM "Step"
  UNION ALL SELECT 'packed steps', "tableId", seq, format, steps FROM "PackedJournal"
  ORDER BY "tableId", seq`

/** Opens the journals with a stopped server's own key. */
export async function readStored(server: Pick<TestServer, 'env' | 'query'>): Promise<Stored> {
  const key = await readKey(readEnvironment(server.env))
  const journals: Stored['journals'] = new Map()
  for (const row of (await server.query(readJournals)) as (Row & SealedRow)[]) {
    const journal = journals.get(row.tableId) ?? []
    journal.push(...(await stepsIn(key, [row])))
    journals.set(row.tableId, journal)
  }
  return { journals, penalties: (await server.query('SELECT id FROM "Penalty"')).length }
}

/** One server. `postgres` names a user who may create a database, which is dropped afterwards. */
export async function singleServer(postgres?: string): Promise<Deployment> {
  const database = postgres === undefined ? undefined : await createTestDatabase(postgres)
  const server = await TestServer.launch({
    settings: chaosSettings,
    databaseUrl: database?.url,
    env: { LOG_LEVEL: 'warn' },
  })
  return {
    port: server.port,
    kill: () => server.kill(),
    restart: () => server.start(),
    async stored() {
      await server.stop()
      return readStored(server)
    },
    async close() {
      await server.close()
      await database?.drop()
    },
  }
}

/** Three nodes behind nginx. Every other victim stays down until the rest have taken its tables. */
export async function threeNodes(postgres?: string): Promise<Deployment> {
  const cluster = await TestCluster.launch({ settings: chaosSettings, postgres })
  let victim = cluster.nodes[0] as TestNode
  let kills = 0
  return {
    port: cluster.port,
    async kill() {
      const [table] = await cluster.database.query(
        `SELECT id FROM "GameTable" WHERE status = 'playing' ORDER BY random()`,
      )
      victim = table ? await cluster.ownerOf(String(table.id)) : victim
      await victim.kill()
    },
    async restart() {
      if (kills++ % 2 === 0) await cluster.untilEmpty(victim)
      await victim.start()
    },
    stored: () => readStored(victim),
    close: cluster.close,
  }
}
