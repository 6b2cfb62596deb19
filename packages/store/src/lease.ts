import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import type { Pool } from 'pg'
import { StartupError } from './startup-error.ts'

export interface LeasedNode {
  id: string
  /** Null for a server that runs alone. */
  url: string | null
  instance: string
  leaseUntil: Date
  /** How long its lease still runs, by the database's clock. It is negative for a node that is down. */
  left: Duration
  draining: boolean
  startedAt: Date
}

export class LeaseTaken extends StartupError {}

export const renewalsInOneLease = 4

/** Gives every `LeasedNode`. */
export const nodesQuery = `
  SELECT *, (extract(epoch FROM "leaseUntil" - now()) * 1000)::float8 AS left FROM "Node" ORDER BY id`

const fromNow = `now() + $3::float8 * interval '1 ms'`

/** This process's claim to its node's name. */
export class Lease {
  private readonly instance = randomUUID()

  constructor(
    private readonly pool: Pool,
    private readonly node: Pick<LeasedNode, 'id' | 'url'>,
    private readonly length: Duration,
  ) {}

  async readNodes(): Promise<LeasedNode[]> {
    return (await this.pool.query<LeasedNode>(nodesQuery)).rows
  }

  /** A former process of the same name is waited for only until it has missed a renewal, so a restart is quick. */
  async claim(): Promise<void> {
    const { id, url } = this.node
    const nodes = await this.readNodes()
    const unlike = nodes.find((other) => other.left > 0 && other.id !== id && (url === null || other.url === null))
    if (unlike) {
      throw new StartupError(`Node ${unlike.id} runs on this database. To share it, give each a NODE_ID and NODE_URL.`)
    }

    const former = nodes.find((other) => other.id === id)
    const overdueAfter = (1.5 * this.length) / renewalsInOneLease
    if (former) await delay(Math.max(0, overdueAfter - Math.max(0, this.length - former.left)))
    const isClaimed = await this.change(
      `INSERT INTO "Node" (id, instance, "leaseUntil", url) VALUES ($1, $2, ${fromNow}, $4)
       ON CONFLICT (id) DO UPDATE
       SET url = excluded.url, instance = excluded.instance, "leaseUntil" = excluded."leaseUntil",
         draining = false, "startedAt" = now()
       WHERE "Node".instance = $5 AND "Node"."leaseUntil" <= $6`,
      [this.length, url, former?.instance, former?.leaseUntil.toISOString()],
    )
    if (!isClaimed) {
      throw new LeaseTaken(`Another server runs on this database as node ${id}. Stop it, or set another NODE_ID.`)
    }
  }

  /** False once another process has the name. */
  renew(): Promise<boolean> {
    return this.change(`UPDATE "Node" SET "leaseUntil" = ${fromNow} WHERE id = $1 AND instance = $2`, [this.length])
  }

  /** After the database's clock is set back, the lease of a node that had just died would run for that much longer. */
  async shortenImpossible(nodes: LeasedNode[]): Promise<void> {
    for (const { id, left, leaseUntil } of nodes) {
      if (left <= 2 * this.length) continue
      const shorten = `UPDATE "Node" SET "leaseUntil" = ${fromNow} WHERE id = $1 AND "leaseUntil" = $2`
      await this.pool.query(shorten, [id, leaseUntil.toISOString(), this.length])
    }
  }

  async markDraining(): Promise<void> {
    await this.change('UPDATE "Node" SET draining = true WHERE id = $1 AND instance = $2')
  }

  async release(): Promise<void> {
    await this.change('DELETE FROM "Node" WHERE id = $1 AND instance = $2')
  }

  /** The first two parameters are this node and this process. Says whether a row changed. */
  private async change(statement: string, values: unknown[] = []): Promise<boolean> {
    return Boolean((await this.pool.query(statement, [this.node.id, this.instance, ...values])).rowCount)
  }
}
