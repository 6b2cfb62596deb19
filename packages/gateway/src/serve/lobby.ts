import { createHash, randomBytes } from 'node:crypto'
import {
  isRefusal,
  type MessageOf,
  type Refusal,
  type Reply,
  type Request,
  refuse,
  type TableRequest,
  tableRequestSchema,
} from '@seatkeeper/protocol'
import type { StoreLog } from '@seatkeeper/store'
import {
  type Board,
  type GameTypes,
  hasWaited,
  newestOfEach,
  type PlayableGame,
  type Player,
  rulesFor,
  seatOf,
} from '@seatkeeper/table'
import AsyncLock from 'async-lock'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import type { RequestOrigin } from '../options.ts'
import { type Identify, userOf } from './identity.ts'
import type { LiveTables } from './live-tables.ts'
import type { Settings } from './settings.ts'
import type { Storage } from './storage.ts'

export interface LobbyDependencies {
  games: PlayableGame[]
  identify: Identify | undefined
  settings: Settings
  storage: Storage
  tables: LiveTables
  log: StoreLog
}

const mostWaiting = 8
const newTableSeconds = 15 * 60

/** Too long to guess, so wrong guesses need no limit. */
const newInviteCode = () => randomBytes(16).toString('base64url')

/** A request that is sent again, after a crash too, names the table that it has already opened. */
const tableIdFor = (account: string, request: string) =>
  createHash('sha256').update(`${account} ${request}`).digest('hex').slice(0, 32)

/** Makes tables, and seats those who have their link. A player's requests are taken one at a time, so each has one seat. */
export class Lobby {
  private readonly schema = tableRequestSchema()
  private readonly accounts = new AsyncLock({ maxPending: mostWaiting })
  private readonly newTables: RateLimiterMemory
  private opening = 0

  constructor(private readonly deps: LobbyDependencies) {
    const points = deps.settings.limits.newTablesPerAddress
    this.newTables = new RateLimiterMemory({ points, duration: newTableSeconds })
  }

  async answer(received: Request, origin: RequestOrigin): Promise<Reply> {
    const { data: request, error } = this.schema.safeParse(received)
    if (!request) return refuse('malformed', error.issues[0]?.path.join('.'))
    const failed = (err: unknown) => {
      this.deps.log.error({ err }, 'a request failed')
      return refuse('unavailable')
    }
    return this.accounts
      .acquire(origin.connection.identity.account, () => this.dispatch(request, origin).catch(failed))
      .catch(() => refuse('rate_limited'))
  }

  private async dispatch(request: TableRequest, origin: RequestOrigin): Promise<Reply> {
    const { identify, storage, tables } = this.deps
    if (storage.database.disk.isFull) return refuse('unavailable', 'disk_full')
    const { account, login, page } = origin.connection.identity
    // Asked again, since a login can end while its socket stays open.
    const user = await userOf(origin.headers, identify)
    if (user?.id !== account) return refuse('unauthenticated')
    const named = (chosen?: string): Player => {
      const name = user.name || chosen || `Guest ${account.slice(0, 4)}`
      return { account, name, holder: { login, page } }
    }

    if (request.type === 'create_table') return this.create(request, named(request.name), origin)
    if (request.type === 'join_table') {
      const board = tables.boards().find(({ code }) => code === request.code)
      return board ? this.sit(board.id, named(request.name)) : refuse('no_such_table')
    }
    const seats = tables.host.stateOf(request.table)?.board.seats
    const former = seats?.find((seat) => seat.kind === 'human' && seat.account === account)
    return former?.kind === 'human' ? this.sit(request.table, named(former.name)) : refuse('no_such_table')
  }

  private async create(request: MessageOf<TableRequest, 'create_table'>, player: Player, origin: RequestOrigin) {
    const { games, settings, storage, tables, log } = this.deps
    const table = tableIdFor(player.account, origin.id)
    if (tables.host.stateOf(table)) return { table }
    const game = newestOfEach(games).find(({ id }) => id === (request.game ?? id))
    if (!game) return refuse('not_found', 'no_such_game')
    const { seats: seatCount = game.seats, withBots = false } = request
    if (seatCount < (game.fewestSeats ?? game.seats) || seatCount > game.seats) return refuse('malformed', 'seats')
    const options = game.schemas.options.safeParse(request.options ?? {})
    if (!options.success) return refuse('malformed', 'options')
    if (!(await this.newTables.consume(origin.address).catch(() => false))) return refuse('rate_limited')

    this.opening++
    try {
      const refusal = (await this.free(player.account)) ?? (await this.makeRoom())
      if (refusal) return refusal
      const name = { id: game.id, version: game.version }
      const epoch = await storage.rows.create(table, name)
      if (epoch === undefined) return { table }
      // A server that takes over from here on finds the row, and so the table.
      if (!(await storage.isStillOurs())) return refuse('unavailable')
      const setup = {
        id: table,
        game: name,
        seatCount,
        mode: 'casual',
        code: newInviteCode(),
        rules: rulesFor(settings.policy, 'casual'),
        options: options.data,
        botLevel: settings.policy.standIn.level,
        alone: { timed: !withBots },
      } as const
      const board = await tables.host
        .open({ setup, players: [player], startNow: withBots }, epoch)
        .catch(async (err: unknown) => {
          log.error({ err, table }, 'the game failed to set a table up')
          await storage.rows.end(table)
          return refuse('server_error')
        })
      return isRefusal(board) ? board : { table }
    } finally {
      this.opening--
    }
  }

  /** A match that waits for this player is ended only once the new seat is known to be there. */
  private async sit(table: string, player: Player): Promise<Reply> {
    const { host } = this.deps.tables
    const current = this.deps.tables.boardOf(player.account)
    if (current && current.id !== table && !hasWaited(current)) return refuse('already_seated')
    const isSeatedElsewhere = current !== undefined && current.id !== table
    let board = await host.submit(table, { type: 'sit', player, isSeatedElsewhere })
    if (isRefusal(board) && board.refused === 'already_seated') {
      board = (await this.free(player.account)) ?? (await host.submit(table, { type: 'sit', player }))
    }
    if (isRefusal(board)) return board
    return seatOf(board, player.account) === undefined ? refuse('awaiting_approval') : { table }
  }

  /** Refused unless the account has no seat, or only a match against bots that has been waiting for it. */
  private async free(account: string, board = this.deps.tables.boardOf(account)): Promise<Refusal | undefined> {
    const outcome = board && (await this.deps.tables.host.submit(board.id, { type: 'free_account', account }))
    return isRefusal(outcome) ? outcome : undefined
  }

  /** On a full server, the match that has waited longest for its one player gives way. */
  private async makeRoom(): Promise<Refusal | undefined> {
    const { settings, tables } = this.deps
    if (tables.host.tables().length + this.opening <= settings.limits.tables) return undefined
    const isWaiting = ({ clock }: Board<GameTypes>) => clock.pause?.by === 'alone'
    const [oldest] = tables
      .boards()
      .filter(isWaiting)
      .sort((a, b) => a.at - b.at)
    const human = oldest?.seats.find((seat) => seat.kind === 'human')
    return human && !(await this.free(human.account, oldest)) ? undefined : refuse('server_full')
  }
}
