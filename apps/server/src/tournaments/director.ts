import { randomUUID } from 'node:crypto'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Tournament } from '../generated/prisma/client.ts'
import { inChunks } from '../queues/batched.ts'
import { secureRandom } from '../tables/random.ts'
import { drawTables } from './bracket.ts'
import { Heats } from './heats.ts'

const heatsAtOnce = 8

/** Runs every tournament. It remembers nothing between passes, so a restart or a new leader simply carries on. */
export class Director {
  private readonly heats: Heats

  constructor(
    private readonly context: Context,
    private readonly core: Pick<Core, 'tables' | 'restrictions' | 'notifier' | 'topics'>,
  ) {
    this.heats = new Heats(context, core)
  }

  async pass(): Promise<void> {
    const { db } = this.context.storage
    if (!(await this.hasWork())) return

    for (const ids of inChunks(await this.heats.due(), heatsAtOnce)) {
      for (const { berths, tournamentId } of await this.heats.advance(ids)) this.tell(berths, tournamentId)
    }
    const betweenRounds = { status: 'running', heats: { none: { settled: false } } } as const
    for (const tournament of await db.tournament.findMany({ where: betweenRounds })) {
      await this.drawNextRound(tournament)
      await this.tellEntrants(tournament.id)
    }
  }

  async tellEntrants(tournament: string): Promise<void> {
    const where = { tournamentId: tournament }
    this.tell(await this.context.storage.db.entrant.findMany({ where, select: { accountId: true } }), tournament)
  }

  /** Most passes find no tournament, and so cost one small query. A cancelled one may still have heats to call off. */
  private async hasWork(): Promise<boolean> {
    const where = { OR: [{ status: 'running' as const }, { heats: { some: { settled: false } } }] }
    return (await this.context.storage.db.tournament.count({ where })) > 0
  }

  private tell(players: { accountId: string }[], tournament: string): void {
    this.core.topics.changed('tournaments')
    for (const { accountId } of players)
      this.core.notifier.notify(accountId, { type: 'tournament_changed', tournament })
  }

  private async drawNextRound({ id, round: last }: Tournament): Promise<void> {
    const { db } = this.context.storage
    const select = { accountId: true }
    const remaining =
      last === 0
        ? await db.entrant.findMany({ where: { tournamentId: id }, select })
        : await db.berth.findMany({ where: { heat: { tournamentId: id, round: last }, outcome: 'advanced' }, select })
    if (remaining.length === 0) {
      await db.tournament.updateMany({
        where: { id, status: 'running', round: last },
        data: { status: 'finished', endedAt: new Date() },
      })
      return
    }

    const heats = drawTables(
      remaining.map(({ accountId }) => accountId),
      secureRandom,
    ).map((players, index) => ({ id: randomUUID(), number: index + 1, players }))
    const dueAt = new Date(Date.now() + this.context.settings.tournaments.break)
    // One statement, which draws nothing if another director has.
    await db.$executeRaw`
      WITH tournament AS (
        UPDATE "Tournament" SET round = round + 1 WHERE id = ${id} AND status = 'running' AND round = ${last} RETURNING round
      ), drawn AS (
        SELECT * FROM tournament, jsonb_to_recordset(${JSON.stringify(heats)}::jsonb) AS heat(id text, number int, players text[])
      ), heats AS (
        INSERT INTO "Heat" (id, "tournamentId", round, number, final, "dueAt")
        SELECT id, ${id}, round, number, ${heats.length === 1}, ${dueAt} FROM drawn
      )
      INSERT INTO "Berth" ("heatId", "accountId") SELECT id, unnest(players) FROM drawn`
  }
}
