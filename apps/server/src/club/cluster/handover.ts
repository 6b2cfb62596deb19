import { setTimeout as delay } from 'node:timers/promises'
import type { Database } from '../../platform/database/storage.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Notifier } from '../notices/notifier.ts'
import type { LocalTables } from '../tables/local-tables.ts'
import { isLiveSql } from '../tables/records.ts'
import type { Membership } from './membership.ts'
import type { Peers } from './peers.ts'

export interface HandoverDependencies {
  node: string
  db: Database
  log: Log
  membership: Membership
  peers: Peers
  localTables: LocalTables
  notifier: Notifier
}

/** A table's row is locked while a step is being stored, so a busy table can be skipped a few times. */
const mostRounds = 20
const betweenRounds = 5

interface Move {
  id: string
  ownerNode: string
}

/** Moves tables between nodes. Only the row changes here: the new owner raises the epoch and reads the journal. */
export class Handover {
  constructor(private readonly deps: HandoverDependencies) {}

  /** Shares out the tables of nodes whose lease has run out. Any node may be first to do so. */
  async rescueOrphans(): Promise<void> {
    const { membership, node, log } = this.deps
    if (!membership.mayJudgeOthers) return
    // The list from the last renewal would still hold the node that has just died.
    await membership.refresh()
    const { successors } = membership
    const heirs = membership.isDraining && successors.length > 0 ? successors : [node, ...successors]
    const ownerIsDown = Prisma.sql`
      "ownerNode" <> ALL(${[node, ...heirs]}::text[]) AND "ownerNode" NOT IN (SELECT id FROM "Node" WHERE "leaseUntil" > now())`
    const moves = await this.reassign(ownerIsDown, heirs)
    if (moves.length === 0) return
    log.warn({ tables: moves.length }, 'sharing out the tables of a node that is down')
    await this.callHeirs(moves)
  }

  /** Offers the tables that this node cannot run to another, which does the same, until one can. */
  async passOnUnknown(): Promise<void> {
    const { node, membership, localTables } = this.deps
    const unknown = [...localTables.adoption.leftAlone.keys()]
    if (unknown.length === 0 || membership.successors.length === 0) return
    await this.reassign(Prisma.sql`"ownerNode" = ${node} AND id = ANY(${unknown})`, membership.successors)
  }

  /** Gives every table and every connection to the other nodes. With none to take them, they stay. */
  async drain(): Promise<void> {
    const { host } = this.deps.localTables
    const { successors } = this.deps.membership
    if (successors.length === 0) return

    const moves: Move[] = []
    for (let round = 0; round < mostRounds && host.tables().length > 0; round++) {
      if (round > 0) await delay(betweenRounds)
      const runsHere = Prisma.sql`"ownerNode" = ${this.deps.node} AND id = ANY(${host.tables()})`
      for (const move of await this.reassign(runsHere, successors)) {
        host.release(move.id, move.ownerNode)
        moves.push(move)
      }
    }
    for (const [index, connection] of this.deps.notifier.all().entries()) {
      const node = successors[index % successors.length]
      if (node && !connection.runner) connection.send({ type: 'redirect', node })
    }
    await this.callHeirs(moves)
  }

  private reassign(which: Prisma.Sql, heirs: string[]): Promise<Move[]> {
    // A random start, or the first heir would get every table that moves alone.
    const start = Math.floor(Math.random() * heirs.length)
    return this.deps.db.$queryRaw`
      WITH locked AS (
        SELECT id FROM "GameTable" WHERE ${isLiveSql} AND ${which} FOR UPDATE SKIP LOCKED
      ), dealt AS (
        SELECT id, (row_number() OVER () + ${start}::int) % ${heirs.length}::int + 1 AS heir FROM locked
      )
      UPDATE "GameTable" SET "ownerNode" = (${heirs}::text[])[heir]
      FROM dealt WHERE "GameTable".id = dealt.id
      RETURNING "GameTable".id, "ownerNode"`
  }

  /** Only to save time: a node also adopts when a player asks for the table, and at its next sweep. */
  private async callHeirs(moves: Move[]): Promise<void> {
    const heirs = new Set(moves.map(({ ownerNode }) => ownerNode))
    await Promise.all([...heirs].map((heir) => this.deps.peers.call(heir, 'adopt', {})))
  }
}
