import { isRefusal } from '@seatkeeper/protocol'
import type { BerthOutcome } from '@seatkeeper/protocol/tournaments'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { seatedAtRandom, standardSetup } from '../lobby/setup.ts'
import { type Finisher, judge } from './bracket.ts'

/** A heat whose table is void this often is given up, so that a tournament always ends. */
const mostVoids = 3

export const withContenders = {
  tournament: true,
  berths: { where: { outcome: null }, include: { account: true } },
} satisfies Prisma.HeatInclude
export type OpenHeat = Prisma.HeatGetPayload<{ include: typeof withContenders }>

type Verdict = Partial<Finisher> & { accountId: string; outcome: BerthOutcome }

/** Takes a heat from its call to its result, by what the rows of its table say. */
export class Heats {
  constructor(
    private readonly context: Context,
    private readonly core: Pick<Core, 'tables' | 'restrictions'>,
  ) {}

  /** Makes the next move, if one is due, and says whether it did. */
  advance(heat: OpenHeat): Promise<boolean> {
    if (heat.tournament.status === 'cancelled') return this.callOff(heat)
    return heat.tableId === null ? this.call(heat) : this.follow(heat, heat.tableId)
  }

  private async call(heat: OpenHeat): Promise<boolean> {
    const late = Date.now() - heat.dueAt.getTime()
    // No break is longer than this, unless the clock has been set back.
    if (late < 0 && -late <= this.context.settings.tournaments.break) return false
    const { tables, restrictions } = this.core
    const forfeits: Verdict[] = []
    const where = { tournamentId: heat.tournamentId, withdrawn: true }
    const withdrawn = (await this.context.storage.db.entrant.findMany({ where })).map(({ accountId }) => accountId)
    for (const { accountId, account } of heat.berths) {
      const isBarred =
        withdrawn.includes(accountId) ||
        account.deletedAt !== null ||
        (await restrictions.refusalFor(accountId, 'connect'))
      const isBusy = !isBarred && (await tables.seatOf(accountId))
      if (isBusy && late < this.context.settings.tournaments.waitForBusy) return false
      if (isBarred || isBusy) forfeits.push({ accountId, outcome: 'forfeited' })
    }
    if (forfeits.length > 0) return this.record(heat, forfeits)
    if (heat.berths.length < 2)
      return this.record(heat, judge(heat.berths.map(finisher), heat.final), { settled: true })
    return this.deal(heat)
  }

  private async deal({ id, berths, tournament }: OpenHeat): Promise<boolean> {
    const { tables } = this.core
    if (tables.refusalOfNewTable()) return false
    const setup = standardSetup(this.context.settings, 'tournament')
    const created = await tables.create({
      setup: { ...setup, options: { ...setup.options, target: tournament.targetScore } },
      players: seatedAtRandom(berths.map(({ account }) => ({ account: account.id, name: account.name }))),
      startNow: true,
      provided: async (tx, tableId) =>
        (await tx.heat.updateMany({ where: { id, tableId: null, settled: false }, data: { tableId } })).count > 0,
    })
    return !isRefusal(created)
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
      for (const { accountId, ...data } of verdicts)
        await tx.berth.updateMany({ where: { heatId: id, accountId }, data })
      return true
    })
  }
}

const finisher = ({ accountId, place, score }: Finisher): Finisher => ({ accountId, place, score })
