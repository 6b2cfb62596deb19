import { isRefusal } from '@seatkeeper/protocol'
import type { BerthOutcome } from '@seatkeeper/protocol/tournaments'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { seatedAtRandom, standardSetup } from '../lobby/setup.ts'
import { type Finisher, judge } from './bracket.ts'

/** A heat whose table is void this often is given up, so that a tournament always ends. */
const mostVoids = 3

const withContenders = {
  tournament: true,
  berths: { where: { outcome: null }, include: { account: { include: { entries: { where: { withdrawn: true } } } } } },
} satisfies Prisma.HeatInclude
type OpenHeat = Prisma.HeatGetPayload<{ include: typeof withContenders }>

type Verdict = Partial<Finisher> & { accountId: string; outcome: BerthOutcome }

/** Takes a heat from its call to its result, by what the rows of its table say. */
export class Heats {
  constructor(
    private readonly context: Context,
    private readonly core: Pick<Core, 'tables' | 'restrictions'>,
  ) {}

  /** The heats that have a move to make. Those that are waiting for their time, or simply playing, have none. */
  async due(): Promise<string[]> {
    const now = Date.now()
    // No break is longer than this, unless the clock has been set back.
    const latest = new Date(now + this.context.settings.tournaments.break)
    const rows = await this.context.storage.db.$queryRaw<{ id: string }[]>`
      SELECT heat.id FROM "Heat" AS heat
      JOIN "Tournament" ON "Tournament".id = "tournamentId"
      WHERE NOT settled AND CASE
        WHEN "Tournament".status = 'cancelled' THEN true
        WHEN "tableId" IS NULL THEN "dueAt" NOT BETWEEN ${new Date(now + 1)} AND ${latest}
        ELSE (SELECT "endedAt" IS NOT NULL FROM "GameTable" WHERE id = heat."tableId") OR EXISTS (
          SELECT FROM "Participant" JOIN "Berth" USING ("accountId")
          WHERE "tableId" = heat."tableId" AND "Participant".status IN ('abandoned', 'kicked')
            AND "heatId" = heat.id AND outcome IS NULL)
      END
      ORDER BY number`
    return rows.map(({ id }) => id)
  }

  /** Makes the next move of heats that are due, and gives those that changed. Their tables are opened together. */
  async advance(ids: string[]): Promise<OpenHeat[]> {
    const { storage } = this.context
    const heats = await storage.db.heat.findMany({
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
    this.context.log.error({ err, tournament }, 'a heat could not go on, and will be tried again')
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
    const { tables, restrictions } = this.core
    const states = await Promise.all(
      heat.berths.map(async ({ account: { id, deletedAt, entries } }) => {
        const hasWithdrawn = entries.some(({ tournamentId }) => tournamentId === heat.tournamentId)
        if (hasWithdrawn || deletedAt || (await restrictions.refusalFor(id, 'connect'))) return 'barred'
        return (await tables.seatOf(id)) ? 'busy' : 'free'
      }),
    )
    const late = Date.now() - heat.dueAt.getTime()
    if (states.includes('busy') && late < this.context.settings.tournaments.waitForBusy) return false
    const absent = heat.berths.filter((_berth, index) => states[index] !== 'free')
    if (absent.length > 0)
      return this.record(
        heat,
        absent.map(({ accountId }) => ({ accountId, outcome: 'forfeited' })),
      )
    if (heat.berths.length < 2)
      return this.record(heat, judge(heat.berths.map(finisher), heat.final), { settled: true })
    return 'ready'
  }

  private async deal(heats: OpenHeat[]): Promise<OpenHeat[]> {
    const { tables } = this.core
    if (tables.refusalOfNewTable()) return []
    const setup = standardSetup(this.context.settings, 'tournament')
    const plans = heats.map(({ id, berths, tournament }) => ({
      heat: id,
      setup: { ...setup, options: { ...setup.options, target: tournament.targetScore } },
      players: seatedAtRandom(berths.map(({ account }) => ({ account: account.id, name: account.name }))),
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
    const { db } = this.context.storage
    // The status is read first: the step that ends a table writes its participants too, so they cannot be older.
    const table = await db.gameTable.findUniqueOrThrow({ where: { id: tableId } })
    const accountId = { in: heat.berths.map((berth) => berth.accountId) }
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
    if (table.status === 'finished') return this.record(heat, judge(seats.map(finisher), heat.final), { settled: true })
    return this.replaceVoid(heat)
  }

  /** Those who stayed at a void table play again. */
  private replaceVoid(heat: OpenHeat): Promise<boolean> {
    const voids = heat.voids + 1
    if (voids < mostVoids && heat.berths.length > 0) {
      const dueAt = new Date(Date.now() + this.context.settings.tournaments.break)
      return this.record(heat, [], { voids, tableId: null, dueAt })
    }
    const out = heat.berths.map(({ accountId }): Verdict => ({ accountId, outcome: 'eliminated' }))
    return this.record(heat, out, { voids, settled: true })
  }

  private async callOff(heat: OpenHeat): Promise<boolean> {
    const { tableId: id } = heat
    if (id === null || (await this.context.storage.db.gameTable.count({ where: { id, endedAt: null } })) === 0) {
      return this.record(heat, [], { settled: true })
    }
    await this.core.tables.submit(id, { type: 'void', by: 'moderator', reason: 'The tournament was cancelled' })
    return false
  }

  /** Writes only if the heat is as it was read, so that a second director changes nothing. */
  private record(heat: OpenHeat, verdicts: Verdict[], change: Prisma.HeatUpdateManyMutationInput = {}) {
    const { id, tableId, voids } = heat
    return this.context.storage.db.$transaction(async (tx) => {
      const unchanged = await tx.heat.updateMany({
        where: { id, tableId, voids, settled: false },
        data: { voids, ...change },
      })
      if (unchanged.count === 0) return false
      await tx.$executeRaw`
        UPDATE "Berth" SET outcome = verdict.outcome, place = verdict.place, score = verdict.score
        FROM jsonb_populate_recordset(NULL::"Berth", ${JSON.stringify(verdicts)}::jsonb) AS verdict
        WHERE "Berth"."heatId" = ${id} AND "Berth"."accountId" = verdict."accountId"`
      return true
    })
  }
}

const finisher = ({ accountId, place, score }: Finisher): Finisher => ({ accountId, place, score })
