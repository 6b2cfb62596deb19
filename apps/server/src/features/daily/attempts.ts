import { type Reply, refuse } from '@seatkeeper/protocol'
import type { Effect, NamedGame } from '@seatkeeper/table'
import { playerOf, type Requester } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { Effects, EffectWork } from '../../club/tables/effects.ts'
import { standardSetup } from '../../club/tables/setup.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { DailyAttempt } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'

export interface AttemptDependencies {
  db: Database
  settings: Settings
  tables: Tables
  effects: Effects
  topics: Topics
}

/** Each account's one try at a game's deal of the day. */
export class Attempts {
  constructor(private readonly deps: AttemptDependencies) {}

  async find(accountId: string, game: string, day: string): Promise<DailyAttempt | null> {
    const read = () => this.deps.db.dailyAttempt.findUnique({ where: { accountId_game_day: { accountId, game, day } } })
    const attempt = await read()
    if (!attempt || attempt.ended) return attempt
    // A page asks as soon as it shows the result, which is a moment before that is recorded.
    await this.deps.effects.drainTable(attempt.tableId)
    return read()
  }

  /** Deals the player in, or leads back to the hand that they have not finished. */
  async play(requester: Requester, game: NamedGame, day: string): Promise<Reply> {
    const { settings, tables } = this.deps
    const accountId = requester.account.id
    const attempt = await this.find(accountId, game.id, day)
    if (attempt) return attempt.ended ? refuse('conflict', 'already_played') : { table: attempt.tableId }
    const refusal = (await tables.seatOf(accountId)) ? refuse('already_seated') : tables.refusalOfNewTable(game.id)
    if (refusal) return refusal

    const setup = {
      ...standardSetup(game, settings, 'casual'),
      challenge: day,
      options: game.schemas.options.parse(game.oneHand),
      // The advanced bot searches for as long as the load allows, and so would not answer everyone alike.
      botLevel: 'intermediate',
      alone: { timed: false },
    } as const
    const plan = { setup, players: [playerOf(requester)], startNow: true, requestId: requester.id }
    return tables.create(plan, async (tx, opening) => {
      await tx.queueTicket.deleteMany({ where: { accountId } })
      await tx.dailyAttempt.createMany({
        data: opening.map(({ id }) => ({ accountId, game: game.id, day, tableId: id })),
      })
      return true
    })
  }

  /** Records how an attempt ended. One that the server spoiled is given back. */
  async apply(effect: Effect, { tx, table: tableId, afterCommit }: EffectWork): Promise<void> {
    if (effect.type !== 'ended') return
    const { ending, players, challenge } = effect
    const [player] = players
    // A table that never got its first step, or cannot be read, names neither its players nor its challenge.
    if (player && challenge === undefined) return
    const where = { tableId }
    const score = player && ending.kind === 'finished' ? ending.standings[player.seat]?.score : undefined
    const isSpoiled = !player || (ending.kind === 'void' && ending.by === 'error')
    const { count } = await (isSpoiled
      ? tx.dailyAttempt.deleteMany({ where })
      : tx.dailyAttempt.updateMany({ where, data: { ended: true, score } }))
    if (count > 0) afterCommit(() => this.deps.topics.changed('daily'))
  }
}
