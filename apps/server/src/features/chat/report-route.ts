import { newReport } from '@seatkeeper/api/chat'
import { refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import { type Database, isUniqueViolation } from '../../platform/database/storage.ts'
import type { ChatLine } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import type { RateLimits } from '../../platform/http/rate-limiter.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { latestLines, wasAtTable } from './lines.ts'

export interface ReportDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
}

const attachedLines = 200

export function reportRoute(api: Api, deps: ReportDependencies): void {
  const { db, rateLimits } = deps
  const limiter = rateLimits.create('reports', () => deps.settings.limits.reportsPerAccount)
  const summary = 'Report a player at your table, or an onlooker who spoke, once. The chat is attached'

  api.post(
    '/api/reports',
    { schema: { tags: ['chat'], summary, body: newReport, response: orRefusal(z.object({})) } },
    async ({ caller: { account: reporterId }, body }) => {
      const { table: tableId, account: accountId, cause, note } = body
      const isPlayer = await wasAtTable(db, reporterId, tableId)
      const onlookersChat = await latestLines(db, [tableId], attachedLines, true)
      const hasSpokenIn = (lines: ChatLine[]) => lines.some((line) => line.accountId === accountId)
      const isOnlooker = hasSpokenIn(onlookersChat)
      if (accountId === reporterId || !(isPlayer || isOnlooker)) return refuse('forbidden')
      // Someone who left the table may have spoken in both.
      const playersChat = isPlayer ? await latestLines(db, [tableId], attachedLines, false) : []
      const chat = [...playersChat, ...(isOnlooker ? onlookersChat : [])]
      // Someone can speak in a waiting room, and leave before the deal.
      const wasThere = hasSpokenIn(chat) || (await wasAtTable(db, accountId, tableId))
      const player = wasThere && (await db.account.findUnique({ where: { id: accountId } }))
      if (!player) return refuse('not_found')
      if (!(await limiter.take(reporterId))) return refuse('rate_limited')

      const lines = chat.map(({ id, accountId, name, text, original, at }) => {
        return { id, accountId, name, text: original ?? text, shownAs: original && text, at }
      })
      const report = { tableId, accountId, name: player.name, reporterId, cause, note }
      try {
        await db.report.create({ data: { ...report, lines: { createMany: { data: lines } } } })
        return {}
      } catch (error) {
        if (isUniqueViolation(error)) return refuse('conflict', 'already_reported')
        throw error
      }
    },
  )
}
