import type { CostOfLeaving } from '@seatkeeper/api/discipline'
import { stateFrom } from '@seatkeeper/host'
import { type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import type { JournalStore } from '@seatkeeper/store'
import { abandonKindAt, type Effect, type GameTypes, inMatch } from '@seatkeeper/table'
import type { Database } from '../../platform/database/storage.ts'
import { queryIn, transact, type UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { GameCatalogue } from '../games/catalogue.ts'
import type { Ratings } from '../ratings/ratings.ts'
import { rateResult } from '../ratings/results.ts'
import type { EffectWork } from '../tables/effects.ts'
import { recordAbsence } from './absences.ts'
import { Appeals } from './appeals.ts'
import { BrowserRestrictions } from './browser-restrictions.ts'
import { type Notifications, tellOfRating } from './notifications.ts'
import { assess, Penalties } from './penalties.ts'
import { Sanctions } from './sanctions.ts'
import { timelineOf } from './timeline.ts'

/** What follows from being away, leaving and finishing a match, and a moderator's ways to change it. */
export class Discipline {
  readonly browserRestrictions: BrowserRestrictions
  readonly penalties: Penalties
  readonly appeals: Appeals
  readonly sanctions: Sanctions

  constructor(
    private readonly db: Database,
    private readonly games: GameCatalogue,
    private readonly ratings: Ratings,
    private readonly journal: Pick<JournalStore<GameTypes>, 'load' | 'loadAll'>,
    private readonly notifications: Notifications,
    readonly now: () => Instant = Date.now,
  ) {
    this.browserRestrictions = new BrowserRestrictions(notifications)
    this.penalties = new Penalties(notifications, this.browserRestrictions)
    this.appeals = new Appeals(this.penalties, notifications)
    this.sanctions = new Sanctions(notifications, this.browserRestrictions)
  }

  transact<Result>(run: (work: UnitOfWork) => Promise<Result>): Promise<Result> {
    return transact(this.db, this.now(), run)
  }

  /** Runs in the transaction that also deletes the pending effect, and so exactly once. */
  async apply(effect: Effect, work: EffectWork): Promise<void> {
    const { table, seq, tx } = work
    if (effect.type === 'absence') recordAbsence(work, table, effect)
    if (effect.type === 'abandon') {
      const steps = (await this.journal.loadAll(table, queryIn(tx))).filter((step) => step.seq <= seq)
      const timeline = timelineOf(this.games.of(steps[0]?.setup ?? {}), steps)
      if (!timeline) throw new Error(`The journal of table ${table} holds no match to abandon`)
      await this.penalties.impose(work, table, effect, timeline)
    }
    if (effect.type === 'ended') {
      const { ending, reason } = effect
      if (ending.kind === 'void' && ending.by !== 'deserted')
        await this.penalties.pardonMatch(work, table, reason ?? '')
      for (const account of await rateResult(work, table, effect)) tellOfRating(this.notifications, work, account)
    }
  }

  /** By the rules of the player's own table, which may be older than the settings in force. */
  async costOfLeaving(account: string): Promise<CostOfLeaving | Refusal> {
    const seat = await this.db.liveSeat.findUnique({ where: { accountId: account } })
    if (!seat) return refuse('not_seated')
    const board = stateFrom(this.games.all, await this.journal.load(seat.tableId))?.board
    if (!board || !inMatch(board)) return refuse('wrong_phase')

    const { mode, rules } = board
    const kind = abandonKindAt(board)
    const rating = await this.ratings.of(account, this.games.of(board).id)
    const penalty = await assess(this.db, { account, mode, kind, rules }, this.now(), rating)
    if (!penalty) throw new Error('Leaving a match is never excused')
    const { because, level, multiplier, deducted, ban, disqualified } = penalty
    return { mode, kind, earlier: because.length, level, multiplier, deduction: deducted, ban, disqualified }
  }
}
