import { randomUUID } from 'node:crypto'
import type { Alert } from '@seatkeeper/api/push'
import type { Instant } from '@seatkeeper/protocol'
import { inChunks } from '@seatkeeper/store'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { Tournament } from '../../platform/generated/prisma/client.ts'
import { type HeatDependencies, Heats } from './heats.ts'
import { nextTables } from './next-round.ts'
import { placeEntrants } from './results.ts'

export interface SchedulerDependencies extends HeatDependencies {
  notifier: Notifier
  topics: Topics
  push: { send(account: string, alert: Alert, until: Instant): void }
}

const heatsAtOnce = 8
const placedAtOnce = 20

/** Runs every tournament. It remembers nothing between passes, so a restart or a new leader simply carries on. */
export class Scheduler {
  private readonly heats: Heats

  constructor(private readonly deps: SchedulerDependencies) {
    this.heats = new Heats(deps)
  }

  async pass(): Promise<void> {
    const { db } = this.deps
    if (!(await this.hasWork())) return

    for (const ids of inChunks(await this.heats.due(), heatsAtOnce)) {
      for (const { players, tournamentId } of await this.heats.advance(ids)) this.tell(players, tournamentId)
    }
    const OR = this.deps.games.all.map(({ id, version }) => ({ game: id, gameVersion: version }))
    const betweenRounds = { OR, status: 'running', heats: { none: { settled: false } } } as const
    for (const tournament of await db.tournament.findMany({ where: betweenRounds })) {
      await this.drawNextRound(tournament)
      await this.tellEntrants(tournament.id)
    }
  }

  /** Tournaments that finished before places were stored count for their seasons too. */
  async placeEarlierTournaments(): Promise<void> {
    const { db, games, topics } = this.deps
    const unplaced = await db.tournament.findMany({ where: { status: 'finished', placed: false }, take: placedAtOnce })
    for (const tournament of unplaced) await db.$transaction((tx) => placeEntrants(tx, games, tournament))
    if (unplaced.length > 0) topics.changed('tournaments')
  }

  async tellEntrants(tournament: string): Promise<void> {
    const where = { tournamentId: tournament }
    this.tell(await this.deps.db.entrant.findMany({ where, select: { accountId: true } }), tournament)
  }

  /** Most passes find no tournament, and so cost one small query. A cancelled one may still have heats to call off. */
  private async hasWork(): Promise<boolean> {
    const where = { OR: [{ status: 'running' as const }, { heats: { some: { settled: false } } }] }
    return (await this.deps.db.tournament.count({ where })) > 0
  }

  private tell(players: { accountId: string }[], tournament: string): void {
    this.deps.topics.changed('tournaments')
    for (const { accountId } of players)
      this.deps.notifier.notify(accountId, { type: 'tournament_changed', tournament })
  }

  private finish(tournament: Tournament): Promise<void> {
    return this.deps.db.$transaction(async (tx) => {
      const { count } = await tx.tournament.updateMany({
        where: { id: tournament.id, status: 'running', round: tournament.round },
        data: { status: 'finished', endedAt: new Date() },
      })
      if (count > 0) await placeEntrants(tx, this.deps.games, tournament)
    })
  }

  private async drawNextRound(tournament: Tournament): Promise<void> {
    const { id, round: last } = tournament
    const { db, games } = this.deps
    const tables = await nextTables(db, games, tournament)
    if (tables.length === 0) return this.finish(tournament)

    const heats = tables.map((players, index) => ({ id: randomUUID(), number: index + 1, players }))
    const isFinal = tournament.format === 'knockout' && heats.length === 1
    const dueAt = new Date(Date.now() + this.deps.settings.tournaments.break)
    // One statement, which draws nothing if another scheduler has.
    const called = await db.$executeRaw`
      WITH tournament AS (
        UPDATE "Tournament" SET round = round + 1 WHERE id = ${id} AND status = 'running' AND round = ${last} RETURNING round
      ), drawn AS (
        SELECT * FROM tournament, jsonb_to_recordset(${JSON.stringify(heats)}::jsonb) AS heat(id text, number int, players text[])
      ), heats AS (
        INSERT INTO "Heat" (id, "tournamentId", round, number, final, "dueAt")
        SELECT id, ${id}, round, number, ${isFinal}, ${dueAt} FROM drawn
      )
      INSERT INTO "HeatPlayer" ("heatId", "accountId") SELECT id, unnest(players) FROM drawn`
    if (called === 0) return
    const alert = { kind: 'tournament_called', tournament: tournament.name } as const
    const seatLostAt = +dueAt + this.deps.settings.modes.tournament.disconnection
    for (const accountId of tables.flat()) this.deps.push.send(accountId, alert, seatLostAt)
  }
}
