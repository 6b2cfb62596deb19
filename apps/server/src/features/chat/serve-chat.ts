import type { ChatLine } from '@seatkeeper/api'
import { chatHistory, chatHistoryLength, chatText } from '@seatkeeper/api/chat'
import type { Host } from '@seatkeeper/host'
import { id, refuse } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import { type GameTypes, isPlayer } from '@seatkeeper/table'
import * as z from 'zod'
import type { SocketRequests } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Blocks } from '../../club/people/blocks.ts'
import type { SeatDirectory } from '../../club/tables/directory.ts'
import type { WordFilter } from '../../club/words/word-filter.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { ChatLine as Row } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import type { RateLimits } from '../../platform/http/rate-limiter.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { latestLines, listenersAt, wasAtTable } from './lines.ts'
import { reportRoute } from './report-route.ts'

export interface ChatDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
  requests: SocketRequests
  restrictions: Restrictions
  notifier: Notifier
  blocks: Blocks
  wordFilter: WordFilter
  directory: SeatDirectory
  tables: Tables
  host: Host<GameTypes>
}

function toLine({ id, tableId, accountId, name, text, at, byOnlooker }: Row): ChatLine {
  return { id, table: tableId, account: accountId, name, text, at: at.getTime(), byOnlooker }
}

/**
 * A line is stored, then sent as a notice. Whoever missed some reads the history, and merges by id.
 * Players and onlookers each hear only their own kind, so neither can tell the other about the cards.
 * Where there is a block, neither of the two is sent the other's lines. They are stored all the same, for reports.
 */
export function serveChat(api: Api, deps: ChatDependencies): void {
  const { db, settings, rateLimits, requests, restrictions, notifier, blocks, directory, tables, host } = deps
  const limiter = rateLimits.create('chat', () => settings.limits.chatLinesPerMinute, 60_000)
  const crowdLimiter = rateLimits.create('onlooker-chat', () => settings.limits.onlookerLinesPerMinute, 60_000)
  const history = (byOnlooker: boolean) =>
    batchedRows(
      (ids) => latestLines(db, ids, chatHistoryLength, byOnlooker),
      ({ tableId }) => tableId,
    )
  const [playersLines, onlookersLines] = [history(false), history(true)]

  async function heardBy(account: string, lines: Promise<Row[]>) {
    const [all, { blocked, avoided }] = await Promise.all([lines, blocks.of(account)])
    return { lines: all.filter(({ accountId }) => !avoided.has(accountId)).map(toLine), blocked }
  }

  requests.handle({
    async chat({ table: tableId, text: typed }, { id: requestId, account, connection }) {
      const said = { accountId: account.id, requestId }
      if (await db.chatLine.count({ where: said })) return {}

      const text = chatText.safeParse(typed)
      if (!text.success) return refuse('malformed', text.error.issues[0]?.message)
      if (account.nameKey === null && !settings.door.guestChat) return refuse('registered_only')
      const byOnlooker = connection.identity.watch !== undefined
      const seats = byOnlooker ? [] : await listenersAt(db, tableId)
      const isWatching = connection.isWatching && connection.identity.watch === tableId
      if (!isWatching && !seats.some(({ accountId }) => accountId === account.id)) return refuse('not_seated')
      const restricted = await restrictions.refusalFor(account.id, 'chat', connection.identity.login)
      if (restricted) return restricted
      if (!(await limiter.take(account.id))) return refuse('rate_limited')
      if (byOnlooker && !(await crowdLimiter.take(tableId))) return refuse('rate_limited')

      const { avoided } = await blocks.of(account.id)
      const masked = deps.wordFilter.mask(text.data)
      const original = masked === text.data ? null : text.data
      const data = { ...said, tableId, name: account.name, text: masked, original, byOnlooker }
      // A repeat may be on its way through another node.
      const [row] = await db.chatLine.createManyAndReturn({ data, skipDuplicates: true })
      if (!row) return {}
      const notice = { type: 'chat', line: toLine(row) } as const
      // An onlooker's socket is on the node that runs the table.
      if (byOnlooker) host.tellOnlookers(tableId, notice, avoided)
      for (const { accountId } of seats) if (!avoided.has(accountId)) notifier.notify(accountId, notice)
      return {}
    },
  })

  api.get(
    '/api/tables/:id/chat',
    {
      schema: {
        tags: ['chat'],
        summary: "A table's latest lines, for its players",
        params: z.object({ id }),
        response: orRefusal(chatHistory),
      },
    },
    async ({ caller, params }) => {
      const sitsThere = (await directory.tableOf(caller.account)) === params.id
      if (!sitsThere && !(await wasAtTable(db, caller.account, params.id))) return refuse('forbidden')
      return heardBy(caller.account, playersLines(params.id))
    },
  )

  api.get(
    '/api/tables/:id/onlooker-chat',
    {
      schema: {
        tags: ['chat'],
        summary: "The latest lines of a table's onlookers, for anyone who may watch it now",
        params: z.object({ id }),
        response: orRefusal(chatHistory),
      },
    },
    async ({ caller, params }) => {
      const [table] = await tables.list([params.id])
      const playsThere = table?.seats.some((seat) => isPlayer(seat) && seat.account === caller.account)
      if (!table?.watchable || playsThere) return refuse('forbidden')
      return heardBy(caller.account, onlookersLines(params.id))
    },
  )
  reportRoute(api, deps)
}
