import { type QueueChoice, type QueueMode, queueMode } from '@seatkeeper/api'
import { isRefusal, type Reply, refuse } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import type { Requester } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import { matchesBeforeRanked } from '../../club/discipline/ranked-entry.ts'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { Blocks } from '../../club/people/blocks.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import { closureOf } from '../../club/tables/closures.ts'
import type { SeatDirectory } from '../../club/tables/directory.ts'
import { seatedAtRandom, standardSetup } from '../../club/tables/setup.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { QueueTicket } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { matchCasual, matchRanked } from './matching.ts'
import { Tickets } from './tickets.ts'

export interface QueueDependencies {
  node: string
  db: Database
  settings: Settings
  games: GameCatalogue
  tables: Tables
  restrictions: Restrictions
  ratings: Ratings
  directory: SeatDirectory
  blocks: Blocks
  topics: Topics
}

const readAtOnce = 64
const mostRoundsInRow = 20

/** Quick play and ranked. Any node that holds a ticket makes matches: deleting the tickets decides who opens a table. */
export class Queue {
  private readonly tickets: Tickets
  /** How many found no match in the last round. The next reads that many more, so that they hide no newcomer. */
  private readonly unmatched = new Map<string, number>()

  constructor(private readonly deps: QueueDependencies) {
    this.tickets = new Tickets(deps)
  }

  async join({ account, connection }: Requester, { mode, game: chosen }: QueueChoice): Promise<Reply> {
    const { id: accountId, name, nameKey } = account
    const game = this.deps.games.chosen(chosen)
    if (isRefusal(game)) return game
    if (mode === 'ranked' && nameKey === null) return refuse('registered_only')
    const { login: loginId, page } = connection.identity
    const refusal = (await this.refusalFor({ accountId, loginId })) ?? this.deps.tables.refusalOfNewTable(game.id)
    if (refusal) return refusal
    const isTooNew = mode === 'ranked' && (await matchesBeforeRanked(this.deps.db, this.deps.settings, accountId)) > 0
    if (isTooNew) return refuse('forbidden', 'too_few_matches')

    const rating = await this.deps.ratings.of(accountId, game.id)
    const ticket = {
      accountId,
      game: game.id,
      mode,
      name,
      rating,
      loginId,
      page,
      node: this.deps.node,
      createdAt: new Date(),
    }
    return (await this.tickets.take({ ticket, connection })) ? {} : refuse('already_queued')
  }

  async leave({ account, connection }: Requester): Promise<Reply> {
    await this.tickets.giveUp(account.id, connection)
    return {}
  }

  async match(): Promise<void> {
    for (let rounds = 0, isCrowded = true; isCrowded && rounds < mostRoundsInRow && !this.tickets.areNone; rounds++) {
      await this.tickets.tidy()
      isCrowded = false
      for (const game of this.deps.games.offered) {
        for (const mode of queueMode.options) if (await this.matchOldest(game, mode)) isCrowded = true
      }
    }
  }

  /** Says whether another round is worth running at once. */
  private async matchOldest(game: NamedGame, mode: QueueMode): Promise<boolean> {
    const { db } = this.deps
    const queue = `${game.id} ${mode}`
    const take = readAtOnce + (this.unmatched.get(queue) ?? 0)
    const oldest = await db.queueTicket.findMany({
      where: { game: game.id, mode },
      orderBy: { createdAt: 'asc' },
      take,
    })
    if (oldest.length > 0 && closureOf(this.deps.settings, game.id)) {
      await this.tickets.cancel(oldest.map(({ accountId }) => accountId))
      return true
    }
    const areAll = oldest.length < take
    const groups = (await this.group(oldest, game, mode)).filter((group) => areAll || group.length === game.seats)
    const left = oldest.filter((ticket) => !groups.some((group) => group.includes(ticket)))
    this.unmatched.set(queue, left.length)

    if (this.deps.tables.refusalOfNewTable()) return false
    if (areAll) for (const ticket of left) this.tickets.tellSize(ticket, left.length)
    await this.seat(groups, game, mode)
    return !areAll
  }

  /** Ranked play ignores blocks, or they would be a way to choose one's opponents. */
  private async group(tickets: QueueTicket[], { seats }: NamedGame, mode: QueueMode): Promise<QueueTicket[][]> {
    const { blocks, settings } = this.deps
    if (mode === 'ranked') return matchRanked(tickets, seats, Date.now(), settings.lobby)
    const blocksOf = new Map(
      await Promise.all(tickets.map(async (ticket) => [ticket, await blocks.of(ticket.accountId)] as const)),
    )
    const avoids = (one: QueueTicket, other: QueueTicket) => blocksOf.get(one)?.avoided.has(other.accountId) === true
    return matchCasual(tickets, seats, Date.now(), settings.lobby, avoids)
  }

  private async refusalFor({ accountId: account, loginId }: Pick<QueueTicket, 'accountId' | 'loginId'>) {
    // The seat comes first: once it is free, the ban that came with leaving it is in force.
    if (await this.deps.tables.seatOf(account)) return refuse('already_seated')
    return this.deps.restrictions.refusalFor(account, 'matchmaking', loginId)
  }

  private async seat(groups: QueueTicket[][], game: NamedGame, mode: QueueMode): Promise<void> {
    // A ban or a seat may have come since the ticket was taken.
    const ifRefused = async (ticket: QueueTicket) => ((await this.refusalFor(ticket)) ? [ticket.accountId] : [])
    const refused = (await Promise.all(groups.flat().map(ifRefused))).flat()
    if (refused.length > 0) await this.tickets.cancel(refused)

    const plans = groups
      .filter((group) => !group.some(({ accountId }) => refused.includes(accountId)))
      .map((group) => {
        const players = group.map(({ accountId, name, loginId, page }) => {
          return { account: accountId, name, holder: { login: loginId, page } }
        })
        const setup = standardSetup(game, this.deps.settings, mode)
        return { group, setup, players: seatedAtRandom(game, players), startNow: true }
      })
    const opened = await this.deps.tables.createAll(plans, async (tx, tables) => {
      const OR = tables.flatMap(({ group }) => group.map(({ accountId, page }) => ({ accountId, page })))
      return (await tx.queueTicket.deleteMany({ where: { game: game.id, mode, OR } })).count === OR.length
    })
    const seated = plans.filter((_plan, index) => index < opened.length && !isRefusal(opened[index]))
    for (const { accountId } of seated.flatMap(({ group }) => group)) this.tickets.forget(accountId)
  }
}
