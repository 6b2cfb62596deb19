import { hearts } from '@seatkeeper/hearts'
import { isRefusal, type QueueMode, queueMode, type Reply, refuse } from '@seatkeeper/protocol'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { QueueTicket } from '../generated/prisma/client.ts'
import type { Asker } from '../sockets/requests.ts'
import { matchCasual, matchRanked } from './matching.ts'
import { seatedAtRandom, standardSetup } from './setup.ts'
import { Tickets } from './tickets.ts'

const matchers = { casual: matchCasual, ranked: matchRanked }

const readAtOnce = 64
const mostRoundsInRow = 20

/** Quick play and ranked. Any node that holds a ticket makes matches: deleting the tickets decides who opens a table. */
export class Queue {
  private readonly tickets: Tickets
  /** How many found no match in the last round. The next reads that many more, so that they hide no newcomer. */
  private readonly unmatched = { casual: 0, ranked: 0 }

  constructor(
    private readonly context: Context,
    private readonly core: Pick<Core, 'tables' | 'restrictions' | 'owner'>,
  ) {
    this.tickets = new Tickets(context, core.owner.directory)
  }

  async join({ account, connection }: Asker, mode: QueueMode): Promise<Reply> {
    const { id: accountId, name, rating, nameKey } = account
    if (mode === 'ranked' && nameKey === null) return refuse('registered_only')
    const refusal = (await this.refusalFor(accountId)) ?? this.core.tables.refusalOfNewTable()
    if (refusal) return refusal

    const { login: loginId, page } = connection.identity
    const ticket = { accountId, mode, name, rating, loginId, page, node: this.context.node, createdAt: new Date() }
    return (await this.tickets.take({ ticket, connection })) ? {} : refuse('already_queued')
  }

  async leave({ account, connection }: Asker): Promise<Reply> {
    await this.tickets.giveUp(account.id, connection)
    return {}
  }

  async match(): Promise<void> {
    for (let rounds = 0, isCrowded = true; isCrowded && rounds < mostRoundsInRow && !this.tickets.areNone; rounds++) {
      await this.tickets.tidy()
      isCrowded = false
      for (const mode of queueMode.options) if (await this.matchOldest(mode)) isCrowded = true
    }
  }

  /** Says whether another round is worth running at once. */
  private async matchOldest(mode: QueueMode): Promise<boolean> {
    const { storage, settings } = this.context
    const take = readAtOnce + this.unmatched[mode]
    const oldest = await storage.db.queueTicket.findMany({ where: { mode }, orderBy: { createdAt: 'asc' }, take })
    const areAll = oldest.length < take
    const groups = matchers[mode](oldest, Date.now(), settings.lobby).filter(
      (group) => areAll || group.length === hearts.seats,
    )
    const left = oldest.filter((ticket) => !groups.some((group) => group.includes(ticket)))
    this.unmatched[mode] = left.length

    if (this.core.tables.refusalOfNewTable()) return false
    if (areAll) for (const ticket of left) this.tickets.tellSize(ticket, left.length)
    await this.seat(groups, mode)
    return !areAll
  }

  private async refusalFor(account: string) {
    // The seat comes first: once it is free, the ban that came with leaving it is in force.
    if (await this.core.tables.seatOf(account)) return refuse('already_seated')
    return this.core.restrictions.refusalFor(account, 'matchmaking')
  }

  private async seat(groups: QueueTicket[][], mode: QueueMode): Promise<void> {
    // A ban or a seat may have come since the ticket was taken.
    const ifRefused = async ({ accountId }: QueueTicket) => ((await this.refusalFor(accountId)) ? [accountId] : [])
    const refused = (await Promise.all(groups.flat().map(ifRefused))).flat()
    if (refused.length > 0) await this.tickets.cancel(refused)

    const plans = groups
      .filter((group) => !group.some(({ accountId }) => refused.includes(accountId)))
      .map((group) => {
        const players = group.map(({ accountId, name, loginId, page }) => {
          return { account: accountId, name, holder: { login: loginId, page } }
        })
        const setup = standardSetup(this.context.settings, mode)
        return { group, setup, players: seatedAtRandom(players), startNow: true }
      })
    const opened = await this.core.tables.createAll(plans, async (tx, tables) => {
      const OR = tables.flatMap(({ group }) => group.map(({ accountId, page }) => ({ accountId, page })))
      return (await tx.queueTicket.deleteMany({ where: { mode, OR } })).count === OR.length
    })
    const seated = plans.filter((_plan, index) => index < opened.length && !isRefusal(opened[index]))
    for (const { accountId } of seated.flatMap(({ group }) => group)) this.tickets.forget(accountId)
  }
}
