import type { Duration } from '@seatkeeper/protocol'
import { TestCluster, type TestNode } from '@seatkeeper/testkit'
import { Crowd } from './crowd.ts'
import { openTable } from './seatkeeper-client.ts'
import { timeUntil } from './table.ts'

export interface FailoverResult {
  afterDeath: (Duration | null)[]
  afterDrain: (Duration | null)[]
}

const tables = 60

/** From the signal until every player of the node's tables is seated at another. */
async function lose(cluster: TestCluster, crowd: Crowd, end: (node: TestNode) => Promise<unknown>) {
  const [busiest] = await cluster.database.query(
    `SELECT "ownerNode", count(*)::int FROM "GameTable" WHERE status = 'playing' GROUP BY 1 ORDER BY 2 DESC LIMIT 1`,
  )
  const node = cluster.nodes.find(({ id }) => id === busiest?.ownerNode)
  if (!node) throw new Error('No node owns a table')

  const seats = crowd.tables.flatMap((table) => table.seats)
  const dropped = new Set()
  for (const seat of seats) seat.onChange(() => seat.isPlayable() || dropped.add(seat))
  const resumed = timeUntil(() => dropped.size >= 4 * Number(busiest?.count) && crowd.isSeated(), 60_000, 10)
  await end(node)
  const took = await resumed
  const playsOn = (await timeUntil(crowd.allMoveAgain(), 60_000, 20)) !== null
  await node.start()
  return playsOn ? took : null
}

/** Three nodes behind nginx, with the settings as shipped. */
export async function measureFailover(rounds: number): Promise<FailoverResult> {
  const cluster = await TestCluster.launch()
  try {
    const crowd = new Crowd(openTable, Array(4).fill(cluster.url))
    await crowd.growTo(tables)
    const result: FailoverResult = { afterDeath: [], afterDrain: [] }
    for (let round = 0; round < rounds; round++) {
      result.afterDeath.push(await lose(cluster, crowd, (node) => node.kill()))
      result.afterDrain.push(await lose(cluster, crowd, (node) => node.stop()))
    }
    return result
  } finally {
    await cluster.close()
  }
}
