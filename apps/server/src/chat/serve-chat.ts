import { type ChatLine, id, refuse } from '@seatkeeper/protocol'
import { chatHistory, chatHistoryLength, chatText } from '@seatkeeper/protocol/chat'
import * as z from 'zod'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { ChatLine as Row } from '../generated/prisma/client.ts'
import { sharedAllowance } from '../http/allowance.ts'
import type { Api } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import { batchedRows } from '../queues/batched.ts'
import { latestLines, listenersAt, wasAtTable } from './lines.ts'

function toLine({ id, tableId, accountId, name, text, at }: Row): ChatLine {
  return { id, table: tableId, account: accountId, name, text, at: at.getTime() }
}

/** A line is stored, then sent as a notice. A player who missed some reads the history, and merges by id. */
export function serveChat(api: Api, context: Context, { requests, restrictions, notifier, owner }: Core): void {
  const { settings, storage } = context
  const { db } = storage
  const allowance = sharedAllowance(context, 'chat', settings.limits.chatLinesPerMinute, 60_000)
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
      if (!(await allowance.take(account.id))) return refuse('rate_limited')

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
      const sitsThere = (await owner.directory.tableOf(caller.account)) === params.id
      if (!sitsThere && !(await wasAtTable(db, caller.account, params.id))) return refuse('forbidden')
      return { lines: (await historyOf(params.id)).map(toLine) }
    },
  )
}
