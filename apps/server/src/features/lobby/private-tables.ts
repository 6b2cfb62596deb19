import { type ClubRequest, readInviteCode } from '@seatkeeper/api'
import { stateFrom } from '@seatkeeper/host'
import { isRefusal, type MessageOf, refuse, type Reply, type TableChoices } from '@seatkeeper/protocol'
import type { JournalStore } from '@seatkeeper/store'
import type { Board, Deal, GameTypes, NamedGame, SeatIndex } from '@seatkeeper/table'
import { gameOf, isPracticeTable, players, seatOf } from '@seatkeeper/table'
import { playerOf, type Requester } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import { type GameCatalogue, namedIn } from '../../club/games/catalogue.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import { type Blocks, isBlockedAt } from '../../club/people/blocks.ts'
import type { Condition, NewTable } from '../../club/tables/local-tables.ts'
import { isLive } from '../../club/tables/records.ts'
import { standardSetup } from '../../club/tables/setup.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { RateLimiter, RateLimits } from '../../platform/http/rate-limiter.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { savedBotTable } from './bot-tables.ts'
import { newInviteCode } from './invite-code.ts'

export interface PrivateTableDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
  games: GameCatalogue
  tables: Tables
  journal: JournalStore<GameTypes>
  notifier: Notifier
  blocks: Blocks
}

interface Plan {
  startNow: boolean
  choices: TableChoices
  allowsTakeBacks?: boolean
  /** A hand to play again, and the seat that held it. */
  again?: { deal: Deal<GameTypes>; seat: SeatIndex }
}

/** The choices of a table like this one. */
function choicesAt({ alone, rules, options, botLevel }: Board<GameTypes>): TableChoices {
  return { options, botLevel, decision: alone?.timed === false ? undefined : rules.limits.decision }
}

/** Tables that are entered by invitation. */
export class PrivateTables {
  private readonly wrongCodes: RateLimiter

  constructor(private readonly deps: PrivateTableDependencies) {
    this.wrongCodes = deps.rateLimits.create('wrong-codes', deps.settings.limits.wrongCodesPerAddress)
  }

  async create(requester: Requester, request: MessageOf<ClubRequest, 'create_table'>): Promise<Reply> {
    const game = this.deps.games.chosen(request.game)
    if (isRefusal(game)) return game
    const { withBots: startNow, allowsTakeBacks } = request
    const choices = request.choices ?? (startNow ? await savedBotTable(this.deps, requester.account.id, game) : {})
    return this.openOrRetry(requester, game, { startNow, choices, allowsTakeBacks })
  }

  /** Only a hand that its player had to themselves, so nobody is shown what another held. */
  async sameDeal(requester: Requester, id: string): Promise<Reply> {
    const { game, state } = await this.formerTable(id)
    const seat = state ? seatOf(state.board, requester.account.id) : undefined
    if (!game || !state || seat === undefined) return refuse('not_found')
    const { board, earlier } = state
    if (board.phase.kind !== 'ended' || !isPracticeTable(board) || !earlier) return refuse('wrong_phase')
    const again = { deal: earlier.deal, seat }
    return this.openOrRetry(requester, game, {
      startNow: true,
      choices: choicesAt(board),
      allowsTakeBacks: true,
      again,
    })
  }

  async join(requester: Requester, code: string): Promise<Reply> {
    const where = { code: readInviteCode(code) }
    const find = async () => (await this.deps.db.gameTable.findUnique({ where })) ?? refuse('no_such_table')
    const table = await this.wrongCodes.guess(requester.address, find)
    return isRefusal(table) ? table : this.sit(requester, table.id)
  }

  async takeSeatBack(requester: Requester, tableId: string): Promise<Reply> {
    const played = await this.deps.db.participant.count({
      where: { tableId, accountId: requester.account.id },
    })
    if (played === 0) return refuse('no_such_table')
    const reply = await this.sit(requester, tableId)
    return isRefusal(reply) && reply.refused === 'no_such_table' ? refuse('no_such_table', 'match_over') : reply
  }

  /** The first to ask opens a table like the last one, and the others join it. */
  async rematch(requester: Requester, id: string, joinOnly = false): Promise<Reply> {
    const { gameTable } = this.deps.db
    const { former, game, state } = await this.formerTable(id)
    const board = state?.board
    const stayers = board ? players(board).map(({ human }) => human.account) : []
    if (!board || !game || !former || !stayers.includes(requester.account.id)) return refuse('no_such_table')
    if (board.phase.kind !== 'ended') return refuse('wrong_phase')

    const { rematchId } = former
    const isOn = rematchId !== null && (await gameTable.count({ where: { id: rematchId, ...isLive } })) > 0
    if (isOn && !(await isBlockedAt(this.deps.db, rematchId, requester.account.id)))
      return this.sit(requester, rematchId)
    if (joinOnly) return refuse('rematch_over')

    const plan = { startNow: stayers.length === 1, choices: choicesAt(board), allowsTakeBacks: board.allowsTakeBacks }
    // Whoever a block keeps from the rematch gets a table of their own, and the others' offer stands.
    if (isOn) return this.open(requester, game, plan)
    const { avoided } = await this.deps.blocks.of(requester.account.id)
    const reply = await this.open(requester, game, plan, async (tx, [table]) => {
      return (await tx.gameTable.updateMany({ where: { id, rematchId }, data: { rematchId: table?.id } })).count === 1
    })
    if (isRefusal(reply)) return reply.refused === 'conflict' ? this.rematch(requester, id) : reply
    for (const account of stayers) {
      if (account !== requester.account.id && !avoided.has(account))
        this.deps.notifier.notify(account, { type: 'rematch', table: id, by: requester.account.name })
    }
    return reply
  }

  private async formerTable(id: string) {
    const former = await this.deps.db.gameTable.findUnique({ where: { id } })
    const game = former && gameOf(this.deps.games.all, namedIn(former))
    return { former, game, state: game && stateFrom(game, await this.deps.journal.load(id)) }
  }

  /** A conflict is a code in use, or a seat taken meanwhile, which the second try reports. */
  private async openOrRetry(requester: Requester, game: NamedGame, plan: Plan): Promise<Reply> {
    const reply = await this.open(requester, game, plan)
    return isRefusal(reply) && reply.refused === 'conflict' ? this.open(requester, game, plan) : reply
  }

  private async open(
    requester: Requester,
    game: NamedGame,
    { startNow, choices, allowsTakeBacks, again }: Plan,
    provided?: Condition<NewTable>,
  ) {
    const standard = standardSetup(game, this.deps.settings, 'casual')
    const options = game.schemas.options.safeParse(choices.options ?? standard.options)
    if (!options.success) return refuse('malformed', 'options')
    const answer = (await this.answerIfSeated(requester)) ?? this.deps.tables.refusalOfNewTable(game.id)
    if (answer) return answer

    const limits = { ...standard.rules.limits, decision: choices.decision ?? standard.rules.limits.decision }
    const setup = {
      ...standard,
      code: newInviteCode(),
      options: options.data,
      botLevel: choices.botLevel ?? standard.botLevel,
      rules: { ...standard.rules, limits },
      alone: { timed: !startNow || choices.decision !== undefined },
      ...(allowsTakeBacks && { allowsTakeBacks }),
    }
    const seats = [...Array<null>(again?.seat ?? 0).fill(null), playerOf(requester)]
    return this.deps.tables.create(
      { setup, players: seats, startNow, sameDeal: again?.deal, requestId: requester.id },
      provided,
    )
  }

  async sit(requester: Requester, table: string): Promise<Reply> {
    return (
      (await this.answerIfSeated(requester, table)) ?? this.deps.tables.sit(table, playerOf(requester), requester.id)
    )
  }

  /** A repeated request gets the answer that it got before. */
  private async answerIfSeated({ account, id }: Requester, wanted?: string): Promise<Reply | undefined> {
    const seat = await this.deps.tables.seatOf(account.id)
    if (!seat) return undefined
    return seat.requestId === id || seat.tableId === wanted ? { table: seat.tableId } : refuse('already_seated')
  }
}
