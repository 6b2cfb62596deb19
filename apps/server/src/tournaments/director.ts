import { randomUUID } from 'node:crypto'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Tournament } from '../generated/prisma/client.ts'
import type { Transaction } from '../storage/work.ts'
import { secureRandom } from '../tables/random.ts'
import { drawTables } from './bracket.ts'
import { Heats, withContenders } from './heats.ts'

/** Runs every tournament. It remembers nothing between passes, so a restart or a new leader simply carries on. */
export class Director {
  private readonly heats: Heats

  constructor(
    private readonly context: Context,
    private readonly core: Pick<Core, 'tables' | 'restrictions' | 'notifier'>,
  ) {
    this.heats = new Heats(context, core)
  }

  async pass(): Promise<void> {
    const { storage, log } = this.context
    if (!(await this.hasWork())) return

    for (const heat of await storage.db.heat.findMany({ where: { settled: false }, include: withContenders })) {
      try {
        if (await this.heats.advance(heat)) this.tell(heat.berths, heat.tournamentId)
      } catch (err) {
        log.error({ err, tournament: heat.tournamentId }, 'a heat could not go on, and will be tried again')
      }
    }
    const betweenRounds = { status: 'running', heats: { none: { settled: false } } } as const
    for (const tournament of await storage.db.tournament.findMany({ where: betweenRounds })) {
      await storage.db.$transaction((tx) => this.drawNextRound(tx, tournament))
      await this.tellEntrants(tournament.id)
    }
  }

  async tellEntrants(tournament: string): Promise<void> {
    this.tell(await this.context.storage.db.entrant.findMany({ where: { tournamentId: tournament } }), tournament)
  }

  /** Most passes find no tournament, and so cost one small query. A cancelled one may still have heats to call off. */
  private async hasWork(): Promise<boolean> {
    const where = { OR: [{ status: 'running' as const }, { heats: { some: { settled: false } } }] }
    return (await this.context.storage.db.tournament.count({ where })) > 0
  }

  private tell(players: { accountId: string }[], tournament: string): void {
    for (const { accountId } of players)
      this.core.notifier.notify(accountId, { type: 'tournament_changed', tournament })
  }

  private async drawNextRound(tx: Transaction, { id: tournamentId, round: last }: Tournament): Promise<void> {
    const remaining: { accountId: string }[] =
      last === 0
        ? await tx.entrant.findMany({ where: { tournamentId } })
        : await tx.berth.findMany({ where: { heat: { tournamentId, round: last }, outcome: 'advanced' } })
    const round = last + 1
    const { count } = await tx.tournament.updateMany({
      where: { id: tournamentId, status: 'running', round: last },
      data: remaining.length > 0 ? { round } : { status: 'finished', endedAt: new Date() },
    })
    if (count === 0) return

    const tables = drawTables(remaining, secureRandom).map((players) => ({ id: randomUUID(), players }))
    const dueAt = new Date(Date.now() + this.context.settings.tournaments.break)
    const final = tables.length === 1
    await tx.heat.createMany({
      data: tables.map(({ id }, index) => ({ id, tournamentId, round, number: index + 1, final, dueAt })),
    })
    await tx.berth.createMany({
      data: tables.flatMap(({ id, players }) => players.map(({ accountId }) => ({ heatId: id, accountId }))),
    })
  }
}
