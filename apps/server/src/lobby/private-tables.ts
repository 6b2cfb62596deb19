import { type Hearts, hearts } from '@seatkeeper/hearts'
import { type Store, stateFrom } from '@seatkeeper/host'
import { isRefusal, type Reply, refuse, type TableChoices } from '@seatkeeper/protocol'
import { type Player, players } from '@seatkeeper/table'
import type { Context } from '../context.ts'
import { type Allowance, sharedAllowance } from '../http/allowance.ts'
import type { Notifier } from '../sockets/notifier.ts'
import type { Asker } from '../sockets/requests.ts'
import type { Condition, NewTable } from '../tables/owner.ts'
import { isLive } from '../tables/records.ts'
import type { Tables } from '../tables/tables.ts'
import { newInviteCode, readInviteCode } from './invite-code.ts'
import { standardSetup } from './setup.ts'

function playerOf({ account, connection }: Asker): Player {
  const { login, page } = connection.identity
  return { account: account.id, name: account.name, holder: { login, page } }
}

/** Tables that are entered by invitation. */
export class PrivateTables {
  private readonly wrongCodes: Allowance

  constructor(
    private readonly context: Context,
    private readonly tables: Tables,
    private readonly journal: Pick<Store<Hearts>, 'load'>,
    private readonly notifier: Notifier,
  ) {
    this.wrongCodes = sharedAllowance(context, 'wrong-codes', context.settings.limits.wrongCodesPerAddress)
  }

  async create(asker: Asker, withBots: boolean, choices: TableChoices = {}): Promise<Reply> {
    // A conflict is a code in use, or a seat taken meanwhile, which the second try reports.
    const reply = await this.open(asker, withBots, choices)
    return isRefusal(reply) && reply.refused === 'conflict' ? this.open(asker, withBots, choices) : reply
  }

  async join(asker: Asker, code: string): Promise<Reply> {
    const where = { code: readInviteCode(code) }
    const find = async () => (await this.context.storage.db.gameTable.findUnique({ where })) ?? refuse('no_such_table')
    const table = await this.wrongCodes.guess(asker.address, find)
    return isRefusal(table) ? table : this.sit(asker, table.id)
  }

  async takeSeatBack(asker: Asker, tableId: string): Promise<Reply> {
    const played = await this.context.storage.db.participant.count({ where: { tableId, accountId: asker.account.id } })
    if (played === 0) return refuse('no_such_table')
    const reply = await this.sit(asker, tableId)
    return isRefusal(reply) && reply.refused === 'no_such_table' ? refuse('no_such_table', 'match_over') : reply
  }

  /** The first to ask opens a table like the last one, and the others join it. */
  async rematch(asker: Asker, id: string, joinOnly = false): Promise<Reply> {
    const { gameTable } = this.context.storage.db
    const board = stateFrom(hearts, await this.journal.load(id))?.board
    const stayers = board ? players(board).map(({ human }) => human.account) : []
    const former = await gameTable.findUnique({ where: { id } })
    if (!board || !former || !stayers.includes(asker.account.id)) return refuse('no_such_table')
    if (board.phase.kind !== 'ended') return refuse('wrong_phase')

    const { rematchId } = former
    if (rematchId && (await gameTable.count({ where: { id: rematchId, ...isLive } }))) return this.sit(asker, rematchId)
    if (joinOnly) return refuse('rematch_over')

    const decision = board.alone?.timed === false ? undefined : board.rules.limits.decision
    const choices = { options: board.options, botLevel: board.botLevel, decision }
    const reply = await this.open(asker, stayers.length === 1, choices, async (tx, [table]) => {
      return (await tx.gameTable.updateMany({ where: { id, rematchId }, data: { rematchId: table?.id } })).count === 1
    })
    if (isRefusal(reply)) return reply.refused === 'conflict' ? this.rematch(asker, id) : reply
    for (const account of stayers) {
      if (account !== asker.account.id)
        this.notifier.notify(account, { type: 'rematch', table: id, by: asker.account.name })
    }
    return reply
  }

  private async open(asker: Asker, startNow: boolean, choices: TableChoices, provided?: Condition<NewTable>) {
    const standard = standardSetup(this.context.settings, 'casual')
    const options = hearts.schemas.options.safeParse(choices.options ?? standard.options)
    if (!options.success) return refuse('malformed', 'options')
    const answer = (await this.answerIfSeated(asker)) ?? this.tables.refusalOfNewTable()
    if (answer) return answer

    const limits = { ...standard.rules.limits, decision: choices.decision ?? standard.rules.limits.decision }
    const setup = {
      ...standard,
      code: newInviteCode(),
      options: options.data,
      botLevel: choices.botLevel ?? standard.botLevel,
      rules: { ...standard.rules, limits },
      alone: { timed: !startNow || choices.decision !== undefined },
    }
    return this.tables.create({ setup, players: [playerOf(asker)], startNow, requestId: asker.id }, provided)
  }

  private async sit(asker: Asker, table: string): Promise<Reply> {
    return (await this.answerIfSeated(asker, table)) ?? this.tables.sit(table, playerOf(asker), asker.id)
  }

  /** A repeated request gets the answer that it got before. */
  private async answerIfSeated({ account, id }: Asker, wanted?: string): Promise<Reply | undefined> {
    const seat = await this.tables.seatOf(account.id)
    if (!seat) return undefined
    return seat.requestId === id || seat.tableId === wanted ? { table: seat.tableId } : refuse('already_seated')
  }
}
