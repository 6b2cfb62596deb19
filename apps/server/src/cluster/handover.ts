import { setTimeout as delay } from 'node:timers/promises'
import type { Context } from '../context.ts'
import { Prisma } from '../generated/prisma/client.ts'
import type { Notifier } from '../sockets/notifier.ts'
import type { Owner } from '../tables/owner.ts'
import { isLiveSql } from '../tables/records.ts'
import type { Membership } from './membership.ts'
import type { Peers } from './peers.ts'

/** A table's row is locked while a step is being stored, so a busy table can be skipped a few times. */
const mostRounds = 20
const betweenRounds = 5

interface Move {
  id: string
  ownerNode: string
}

/** Moves tables between nodes. Only the row changes here: the new owner raises the epoch and reads the journal. */
export class Handover {
  constructor(
    private readonly context: Context,
    private readonly membership: Membership,
    private readonly peers: Peers,
    private readonly owner: Owner,
    private readonly notifier: Notifier,
  ) {}

  /** Shares out the tables of nodes whose lease has run out. Any node may be first to do so. */
  async rescueOrphans(): Promise<void> {
    const { membership, context } = this
    if (!membership.mayJudgeOthers) return
    // The list from the last renewal would still hold the node that has just died.
    await membership.refresh()
    const { successors } = membership
    const heirs = membership.isDraining && successors.length > 0 ? successors : [context.node, ...successors]
    const ownerIsDown = Prisma.sql`
      "ownerNode" <> ALL(${[context.node, ...heirs]}::text[]) AND "ownerNode" NOT IN (SELECT id FROM "Node" WHERE "leaseUntil" > now())`
    const moves = await this.reassign(ownerIsDown, heirs)
    if (moves.length === 0) return
    context.log.warn({ tables: moves.length }, 'sharing out the tables of a node that is down')
    await this.callHeirs(moves)
  }

  /** Gives every table and every connection to the other nodes. With none to take them, they stay. */
  async drain(): Promise<void> {
    const { host } = this.owner
    const { successors } = this.membership
    if (successors.length === 0) return

    const moves: Move[] = []
    for (let round = 0; round < mostRounds && host.tables().length > 0; round++) {
      if (round > 0) await delay(betweenRounds)
      const runsHere = Prisma.sql`"ownerNode" = ${this.context.node} AND id = ANY(${host.tables()})`
      for (const move of await this.reassign(runsHere, successors)) {
        host.release(move.id, move.ownerNode)
        moves.push(move)
      }
    }
    for (const [index, connection] of this.notifier.all().entries()) {
      const node = successors[index % successors.length]
      if (node && !connection.runner) connection.send({ type: 'redirect', node })
    }
    await this.callHeirs(moves)
  }

  private reassign(which: Prisma.Sql, heirs: string[]): Promise<Move[]> {
    // A random start, or the first heir would get every table that moves alone.
    const start = Math.floor(Math.random() * heirs.length)
    return this.context.storage.db.$queryRaw`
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
    await Promise.all([...heirs].map((heir) => this.peers.call(heir, 'adopt', {})))
  }
}
