import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import type { Context } from '../context.ts'
import type { Node } from '../generated/prisma/client.ts'
import { StartupError } from '../startup-error.ts'
import type { Transaction } from '../storage/work.ts'

/** `left` is how long its lease still runs, by the database's clock. It is negative for a node that is down. */
export type LeasedNode = Node & { left: Duration }

export const renewalsInOneLease = 4

export function readNodes(db: Transaction): Promise<LeasedNode[]> {
  return db.$queryRaw`
    SELECT *, (extract(epoch FROM "leaseUntil" - now()) * 1000)::float8 AS left FROM "Node" ORDER BY id`
}

/** This process's claim to its node's name. */
export class Lease {
  private readonly instance = randomUUID()

  constructor(private readonly context: Context) {}

  /** A former process of the same name is waited for only until it has missed a renewal, so a restart is quick. */
  async claim(): Promise<void> {
    const { node, environment, storage, settings } = this.context
    const { lease } = settings.cluster
    const url = environment.NODE_URL ?? null
    const nodes = await readNodes(storage.db)
    const unlike = nodes.find((other) => other.left > 0 && other.id !== node && (url === null || other.url === null))
    if (unlike) {
      throw new StartupError(`Node ${unlike.id} runs on this database. To share it, give each a NODE_ID and NODE_URL.`)
    }

    const former = nodes.find(({ id }) => id === node)
    const overdueAfter = (1.5 * lease) / renewalsInOneLease
    if (former) await delay(Math.max(0, overdueAfter - Math.max(0, lease - former.left)))
    const claimed = await storage.db.$executeRaw`
      INSERT INTO "Node" (id, url, instance, "leaseUntil")
      VALUES (${node}, ${url}, ${this.instance}, now() + ${lease}::float8 * interval '1 ms')
      ON CONFLICT (id) DO UPDATE
      SET url = excluded.url, instance = excluded.instance, "leaseUntil" = excluded."leaseUntil",
        draining = false, "startedAt" = now()
      WHERE "Node".instance = ${former?.instance ?? ''} AND "Node"."leaseUntil" <= to_timestamp(${secondsOf(former)})`
    if (claimed === 0) {
      throw new StartupError(`Another server runs on this database as node ${node}. Stop it, or set another NODE_ID.`)
    }
  }

  /** False once another process has the name. */
  async renew(): Promise<boolean> {
    const { node, storage, settings } = this.context
    const renewed = await storage.db.$executeRaw`
      UPDATE "Node" SET "leaseUntil" = now() + ${settings.cluster.lease}::float8 * interval '1 ms'
      WHERE id = ${node} AND instance = ${this.instance}`
    return renewed > 0
  }

  /** After the database's clock is set back, the lease of a node that had just died would run for that much longer. */
  async shortenImpossible(nodes: LeasedNode[]): Promise<void> {
    const { storage, settings } = this.context
    for (const { id, left, leaseUntil } of nodes) {
      if (left <= 2 * settings.cluster.lease) continue
      const shortened = new Date(leaseUntil.getTime() - left + settings.cluster.lease)
      await storage.db.node.updateMany({ where: { id, leaseUntil }, data: { leaseUntil: shortened } })
    }
  }

  async markDraining(): Promise<void> {
    const { node: id, storage } = this.context
    await storage.db.node.updateMany({ where: { id, instance: this.instance }, data: { draining: true } })
  }

  async release(): Promise<void> {
    const { node: id, storage } = this.context
    await storage.db.node.deleteMany({ where: { id, instance: this.instance } })
  }
}

const secondsOf = (node: Node | undefined) => (node?.leaseUntil.getTime() ?? 0) / 1000
