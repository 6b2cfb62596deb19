import type { ChatLine } from '@seatkeeper/api'
import { chatHistory, chatHistoryLength, chatText } from '@seatkeeper/api/chat'
import { id, refuse } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import * as z from 'zod'
import type { SocketRequests } from '../../club/admission/socket-requests.ts'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { SeatDirectory } from '../../club/tables/directory.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { ChatLine as Row } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import type { RateLimits } from '../../platform/http/rate-limiter.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { latestLines, listenersAt, wasAtTable } from './lines.ts'

export interface ChatDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
  requests: SocketRequests
  restrictions: Restrictions
  notifier: Notifier
  directory: SeatDirectory
}

function toLine({ id, tableId, accountId, name, text, at }: Row): ChatLine {
  return { id, table: tableId, account: accountId, name, text, at: at.getTime() }
}

/** A line is stored, then sent as a notice. A player who missed some reads the history, and merges by id. */
export function serveChat(api: Api, deps: ChatDependencies): void {
  const { db, settings, rateLimits, requests, restrictions, notifier, directory } = deps
  const limiter = rateLimits.create('chat', settings.limits.chatLinesPerMinute, 60_000)
  const historyOf = batchedRows(
    (tables) => latestLines(db, tables, chatHistoryLength),
    ({ tableId }) => tableId,
  )

  requests.handle({
    async chat({ table: tableId, text: typed }, { id: requestId, account }) {
      const said = { accountId: account.id, requestId }
      if (await db.chatLine.count({ where: said })) return {}

      const text = chatText.safeParse(typed)
      if (!text.success) return refuse('malformed', text.error.issues[0]?.message)
      if (account.nameKey === null && !settings.door.guestChat) return refuse('registered_only')
      const seats = await listenersAt(db, tableId)
      if (!seats.some(({ accountId }) => accountId === account.id)) return refuse('not_seated')
      const restricted = await restrictions.refusalFor(account.id, 'chat')
      if (restricted) return restricted
      if (!(await limiter.take(account.id))) return refuse('rate_limited')

      // A repeat may be on its way through another node.
      const data = { ...said, tableId, name: account.name, text: text.data }
      const [row] = await db.chatLine.createManyAndReturn({ data, skipDuplicates: true })
      if (row) for (const { accountId } of seats) notifier.notify(accountId, { type: 'chat', line: toLine(row) })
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
      return { lines: (await historyOf(params.id)).map(toLine) }
    },
  )
}
