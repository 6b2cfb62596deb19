import { checkInLimits } from '@seatkeeper/api/admin'
import { type CancellationCause, fewestEntrants } from '@seatkeeper/api/tournaments'
import type { Instant } from '@seatkeeper/protocol'
import ms from 'ms'
import { closureOf } from '../../club/tables/closures.ts'
import type { Tournament } from '../../platform/generated/prisma/client.ts'
import { dayIn } from './club-time.ts'
import type { SchedulerDependencies } from './scheduler.ts'
import { lockSeries, planSeries } from './series.ts'
import { cancelled, fielded, running } from './terms.ts'

const minute = ms('1m')
const planEvery = ms('30s')
const dueAtOnce = 50

/** After this long the entrants may have given up waiting, and must not be blamed for it. */
const punctualWithin = minute
const lateCheckInMinutes = 3

/** Does what the clock brings about: opens each series' next tournaments, opens check-in, and starts them. */
export class Timetable {
  private readonly runningSince = Date.now()
  private lastPlanned = { zone: '', at: 0 }

  constructor(
    private readonly deps: SchedulerDependencies,
    private readonly tellEntrants: (tournament: string) => Promise<void>,
  ) {}

  async pass(now: Instant): Promise<void> {
    const zone = this.deps.settings.club.timeZone
    if (zone !== this.lastPlanned.zone || Math.abs(now - this.lastPlanned.at) >= planEvery) {
      // Set first, so that a series which cannot be planned holds up no start.
      this.lastPlanned = { zone, at: now }
      await this.plan(zone, now)
    }
    for (const tournament of await this.due(now)) {
      const { id, startsItself, plannedAt } = tournament
      const isTime = startsItself && Number(plannedAt) <= now
      if (await (isTime ? this.start(tournament, now) : this.openCheckIn(tournament, now))) await this.tellEntrants(id)
    }
  }

  private async plan(zone: string, now: Instant): Promise<void> {
    const { db, topics } = this.deps
    for (const { id } of await db.series.findMany({ where: { status: 'active' }, select: { id: true } })) {
      const changed = await db.$transaction(async (tx) => {
        const series = await lockSeries(tx, id)
        return series ? planSeries(tx, this.deps, series, now) : []
      })
      for (const tournament of changed) await this.tellEntrants(tournament)
    }
    const where = { lastDay: { gte: dayIn(zone, now) }, timeZone: { not: zone } }
    if ((await db.season.updateMany({ where, data: { timeZone: zone } })).count > 0) topics.changed('tournaments')
  }

  private due(now: Instant): Promise<Tournament[]> {
    const soon = new Date(now + checkInLimits.max * minute)
    return this.deps.db.tournament.findMany({
      where: {
        status: 'open',
        plannedAt: { lte: soon },
        OR: [
          { startsItself: true, plannedAt: { lte: new Date(now) } },
          { checkInMinutes: { not: null }, checkInOpen: false },
        ],
      },
      orderBy: { plannedAt: 'asc' },
      take: dueAtOnce,
    })
  }

  private async openCheckIn(
    { id, name, plannedAt, checkInMinutes, revision }: Tournament,
    now: Instant,
  ): Promise<boolean> {
    const { db, push } = this.deps
    if (now < Number(plannedAt) - Number(checkInMinutes) * minute) return false
    const where = { id, revision, status: 'open', checkInOpen: false } as const
    if ((await db.tournament.updateMany({ where, data: { checkInOpen: true } })).count === 0) return false
    for (const { accountId } of await db.entrant.findMany({ where: { tournamentId: id, checkedIn: false } })) {
      push.send(accountId, { kind: 'check_in', tournament: name }, Number(plannedAt))
    }
    return true
  }

  private obstacleTo({ game }: Tournament, late: number): CancellationCause | undefined {
    const { settings } = this.deps
    if (late > settings.tournaments.latestStart) return 'missed'
    if (closureOf(settings)) return 'maintenance'
    return closureOf(settings, game) && 'game_closed'
  }

  /** Starts it, cancels it, or puts it off for a short check-in, if the server could not keep its time. */
  private start({ id, revision }: Tournament, now: Instant): Promise<boolean> {
    return this.deps.db.$transaction(async (tx) => {
      // The write locks the row, against sign-ups and against a second timetable.
      const where = { id, revision, status: 'open' } as const
      const [tournament] = await tx.tournament.updateManyAndReturn({ where, data: { round: 0 } })
      if (!tournament) return false
      const late = now - Number(tournament.plannedAt)
      const obstacle = this.obstacleTo(tournament, late)
      const missedCheckIn = tournament.checkInMinutes !== null && !tournament.checkInOpen
      const hasJustRestarted =
        +tournament.createdAt < this.runningSince && now - this.runningSince < lateCheckInMinutes * minute

      if (obstacle) {
        await tx.tournament.update({ where, data: cancelled(obstacle) })
      } else if (late > punctualWithin || missedCheckIn || hasJustRestarted) {
        const plannedAt = new Date(now + lateCheckInMinutes * minute)
        const checkIn = { checkInMinutes: lateCheckInMinutes, checkInOpen: false }
        await tx.tournament.update({ where, data: { plannedAt, ...checkIn, revision: { increment: 1 } } })
        await tx.entrant.updateMany({ where: { tournamentId: id }, data: { checkedIn: false } })
      } else {
        const areEnough = (await tx.entrant.count({ where: fielded(tournament) })) >= fewestEntrants
        await tx.tournament.update({ where, data: areEnough ? running : cancelled('too_few_entrants') })
      }
      return true
    })
  }
}
