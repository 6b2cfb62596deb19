import { type HeatOutcome, pointsFor } from '@seatkeeper/api/tournaments'
import { isRefusal } from '@seatkeeper/protocol'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import { type GameCatalogue, namedIn } from '../../club/games/catalogue.ts'
import { seatedAtRandom, standardSetup } from '../../club/tables/setup.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { type Finisher, judge } from './bracket.ts'

export interface HeatDependencies {
  db: Database
  settings: Settings
  log: Log
  games: GameCatalogue
  tables: Tables
  restrictions: Restrictions
}

/** A heat whose table is void this often is given up, so that a tournament always ends. */
const mostVoids = 3

const latestLogin = {
  select: { id: true },
  orderBy: [{ lastUsedAt: { sort: 'desc', nulls: 'last' } }, { createdAt: 'desc' }],
  take: 1,
} satisfies Prisma.LoginFindManyArgs

const withContenders = {
  tournament: true,
  players: {
    where: { outcome: null },
    include: { account: { include: { entries: { where: { withdrawn: true } }, logins: latestLogin } } },
  },
} satisfies Prisma.HeatInclude
type OpenHeat = Prisma.HeatGetPayload<{ include: typeof withContenders }>

type Verdict = Partial<Finisher> & { accountId: string; outcome: HeatOutcome; points?: number }

/** Takes a heat from its call to its result, by what the rows of its table say. */
export class Heats {
  constructor(private readonly deps: HeatDependencies) {}

  /** The heats that have a move to make. Those that are waiting for their time, or simply playing, have none. */
  async due(): Promise<string[]> {
    const now = Date.now()
    // No break is longer than this, unless the clock has been set back.
    const latest = new Date(now + this.deps.settings.tournaments.break)
    const known = this.deps.games.all.map(({ id, version }) => `${id} ${version}`)
    const rows = await this.deps.db.$queryRaw<{ id: string }[]>`
      SELECT heat.id FROM "Heat" AS heat
      JOIN "Tournament" ON "Tournament".id = "tournamentId"
      WHERE NOT settled AND CASE
        WHEN "Tournament".status = 'cancelled' THEN true
        WHEN game || ' ' || "gameVersion" <> ALL(${known}::text[]) THEN false
        WHEN "tableId" IS NULL THEN "dueAt" NOT BETWEEN ${new Date(now + 1)} AND ${latest}
        ELSE (SELECT "endedAt" IS NOT NULL FROM "GameTable" WHERE id = heat."tableId") OR EXISTS (
          SELECT FROM "Participant" JOIN "HeatPlayer" USING ("accountId")
          WHERE "tableId" = heat."tableId" AND "Participant".status IN ('abandoned', 'kicked')
            AND "heatId" = heat.id AND outcome IS NULL)
      END
      ORDER BY number`
    return rows.map(({ id }) => id)
  }

  /** Makes the next move of heats that are due, and gives those that changed. Their tables are opened together. */
  async advance(ids: string[]): Promise<OpenHeat[]> {
    const { db } = this.deps
    const heats = await db.heat.findMany({
      where: { id: { in: ids }, settled: false },
      include: withContenders,
    })
    const moves = await Promise.all(
      heats.map((heat) => this.move(heat).catch((err: unknown) => this.failed(heat, err))),
    )
    const dealt = await this.dealOrSplit(heats.filter((_heat, index) => moves[index] === 'ready'))
    return [...heats.filter((_heat, index) => moves[index] === true), ...dealt]
  }

  private failed({ tournamentId: tournament }: OpenHeat, err: unknown): false {
    this.deps.log.error({ err, tournament }, 'a heat could not go on, and will be tried again')
    return false
  }

  /** One heat that cannot be dealt must hold up no other. */
  private async dealOrSplit(heats: OpenHeat[]): Promise<OpenHeat[]> {
    const alone = async (heat: OpenHeat) =>
      (await this.deal([heat]).catch((err: unknown) => this.failed(heat, err))) || []
    return this.deal(heats).catch(async () => (await Promise.all(heats.map(alone))).flat())
  }

  /** Says whether it changed anything, or that the heat is ready to be dealt. */
  private move(heat: OpenHeat): Promise<boolean | 'ready'> {
    if (heat.tournament.status === 'cancelled') return this.callOff(heat)
    return heat.tableId === null ? this.call(heat) : this.follow(heat, heat.tableId)
  }

  private async call(heat: OpenHeat): Promise<boolean | 'ready'> {
    const { tables, restrictions } = this.deps
    const states = await Promise.all(
      heat.players.map(async ({ account: { id, deletedAt, entries, logins } }) => {
        const hasWithdrawn = entries.some(({ tournamentId }) => tournamentId === heat.tournamentId)
        // One whose browser is shut out for another's suspension would be dealt in, and penalised for not coming.
        if (hasWithdrawn || deletedAt || (await restrictions.refusalFor(id, 'connect', logins[0]?.id))) return 'barred'
        return (await tables.seatOf(id)) ? 'busy' : 'free'
      }),
    )
    const late = Date.now() - heat.dueAt.getTime()
    if (states.includes('busy') && late < this.deps.settings.tournaments.waitForBusy) return false
    const absent = heat.players.filter((_player, index) => states[index] !== 'free')
    if (absent.length > 0)
      return this.record(
        heat,
        absent.map(({ accountId }) => ({ accountId, outcome: 'forfeited' })),
      )
    // Points are earned against bots too, so they are never given unplayed.
    const fewest = heat.tournament.format === 'points' ? 1 : 2
    if (heat.players.length < fewest) return this.record(heat, this.judge(heat, heat.players), { settled: true })
    return 'ready'
  }

  private async deal(heats: OpenHeat[]): Promise<OpenHeat[]> {
    const { tables, games, settings } = this.deps
    if (tables.refusalOfNewTable()) return []
    const plans = heats.map(({ id, players, tournament }) => ({
      heat: id,
      setup: standardSetup(games.of(namedIn(tournament)), settings, 'tournament', tournament.targetScore),
      players: seatedAtRandom(
        games.of(namedIn(tournament)),
        players.map(({ account }) => ({ account: account.id, name: account.name })),
      ),
      startNow: true,
    }))
    const opened = await tables.createAll(plans, async (tx, created) => {
      const dealt = await tx.$executeRaw`
        UPDATE "Heat" SET "tableId" = dealt.id
        FROM unnest(${created.map(({ heat }) => heat)}::text[], ${created.map(({ id }) => id)}::text[]) AS dealt(heat, id)
        WHERE "Heat".id = dealt.heat AND "tableId" IS NULL AND NOT settled`
      return dealt === created.length
    })
    return heats.filter((_heat, index) => index < opened.length && !isRefusal(opened[index]))
  }

  private async follow(heat: OpenHeat, tableId: string): Promise<boolean> {
    const { db } = this.deps
    // The status is read first: the step that ends a table writes its participants too, so they cannot be older.
    const table = await db.gameTable.findUniqueOrThrow({ where: { id: tableId } })
    const accountId = { in: heat.players.map((player) => player.accountId) }
    const seats = await db.participant.findMany({ where: { tableId, accountId }, orderBy: { seat: 'asc' } })

    const leavers = seats.filter(({ status }) => status === 'abandoned' || status === 'kicked')
    if (leavers.length > 0) {
      const where = { abandon: { tableId }, disqualified: true, pardonedAt: null }
      const disqualified = (await db.penalty.findMany({ where })).map((penalty) => penalty.accountId)
      return this.record(
        heat,
        leavers.map(({ accountId }) => ({
          accountId,
          outcome: disqualified.includes(accountId) ? 'disqualified' : 'left',
        })),
      )
    }
    if (table.endedAt === null) return false
    if (table.status === 'finished') return this.record(heat, this.judge(heat, seats), { settled: true })
    return this.replaceVoid(heat)
  }

  private judge({ tournament, final }: OpenHeat, stayers: Finisher[]): Verdict[] {
    const { seats } = this.deps.games.of(namedIn(tournament))
    const finishers = stayers.map(finisher)
    if (tournament.format === 'knockout') return judge(finishers, seats, final)
    return finishers.map((one) => ({ ...one, outcome: 'played', points: pointsFor(one.place ?? seats, seats) }))
  }

  /** Those who stayed at a void table play again. */
  private replaceVoid(heat: OpenHeat): Promise<boolean> {
    const voids = heat.voids + 1
    if (voids < mostVoids && heat.players.length > 0) {
      const dueAt = new Date(Date.now() + this.deps.settings.tournaments.break)
      return this.record(heat, [], { voids, tableId: null, dueAt })
    }
    const outcome = heat.tournament.format === 'points' ? 'played' : 'eliminated'
    const out = heat.players.map(({ accountId }): Verdict => ({ accountId, outcome }))
    return this.record(heat, out, { voids, settled: true })
  }

  private async callOff(heat: OpenHeat): Promise<boolean> {
    const { tableId: id } = heat
    if (id === null || (await this.deps.db.gameTable.count({ where: { id, endedAt: null } })) === 0) {
      return this.record(heat, [], { settled: true })
    }
    await this.deps.tables.submit(id, { type: 'void', by: 'moderator', reason: 'The tournament was cancelled' })
    return false
  }

  /** Writes only if the heat is as it was read, so that a second scheduler changes nothing. */
  private record(heat: OpenHeat, verdicts: Verdict[], change: Prisma.HeatUpdateManyMutationInput = {}) {
    const { id, tableId, voids } = heat
    return this.deps.db.$transaction(async (tx) => {
      const unchanged = await tx.heat.updateMany({
        where: { id, tableId, voids, settled: false },
        data: { voids, ...change },
      })
      if (unchanged.count === 0) return false
      await tx.$executeRaw`
        UPDATE "HeatPlayer" SET outcome = verdict.outcome, place = verdict.place, score = verdict.score,
          points = verdict.points
        FROM jsonb_populate_recordset(NULL::"HeatPlayer", ${JSON.stringify(verdicts)}::jsonb) AS verdict
        WHERE "HeatPlayer"."heatId" = ${id} AND "HeatPlayer"."accountId" = verdict."accountId"`
      // Dealt in again while they are still away, they would be penalised. They sit out until they ask to return.
      const gone = verdicts.flatMap(({ accountId, outcome }) => (outcome === 'played' ? [] : accountId))
      if (heat.tournament.format === 'points' && gone.length > 0) {
        const where = { tournamentId: heat.tournamentId, accountId: { in: gone } }
        await tx.entrant.updateMany({ where, data: { withdrawn: true } })
      }
      return true
    })
  }
}

const finisher = ({ accountId, place, score }: Finisher): Finisher => ({ accountId, place, score })
