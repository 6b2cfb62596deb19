import { type DeliveryRow, deliveryRow, webhookLanguage } from '@seatkeeper/api/admin'
import type { Database } from '../../platform/database/storage.ts'
import type { Webhook, WebhookDelivery } from '../../platform/generated/prisma/client.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { inertText } from './inert-text.ts'
import { type Words, wordsIn } from './words.ts'

interface News {
  line: string
  /** The page that shows more. */
  path: string
  /** For programs, with texts as they were typed. */
  data: object
}

/** Null when the subject has since been deleted. */
type Describe = (db: Database, id: string, words: Words) => Promise<News | null>

const player = { select: { id: true, name: true } }

const describers: Record<DeliveryRow['event'], Describe> = {
  test: async (_db, _id, words) => ({ line: words.test(), path: '/admin/health?tab=webhooks', data: {} }),

  async report(db, id, words) {
    const report = await db.report.findUnique({ where: { id } })
    if (!report) return null
    const { accountId, name, cause, note } = report
    return {
      line: words.report(inertText(name), words.causes[cause] ?? inertText(cause), inertText(note)),
      path: '/admin/inbox?tab=reports',
      data: { id, player: { id: accountId, name }, cause, note },
    }
  },

  async appeal(db, id, words) {
    const appeal = await db.appeal.findUnique({ where: { id }, include: { account: player } })
    if (!appeal) return null
    const { account, text } = appeal
    const line = words.appeal(inertText(account.name), inertText(text))
    return { line, path: '/admin/inbox', data: { id, player: account, text } }
  },

  async outage(_db, cause, words) {
    return { line: cause === 'database' ? words.database() : words.outage(), path: '/admin/drops', data: { cause } }
  },

  async backup_failed(db, id, words) {
    const { failure } = (await db.backup.findUnique({ where: { id } })) ?? {}
    return failure ? { line: words.backup[failure], path: '/admin/health?tab=backups', data: { id, failure } } : null
  },

  async tournament_finished(db, id, words) {
    const tournament = await db.tournament.findUnique({ where: { id } })
    if (!tournament) return null
    const { name, game } = tournament
    const won = await db.entrant.findFirst({
      where: { tournamentId: id, place: 1 },
      include: { account: player },
    })
    const winner = won?.account ?? null
    const line = words.tournament(inertText(name), winner ? inertText(winner.name) : undefined)
    return { line, path: `/tournaments/${id}`, data: { id, name, game, winner } }
  },
}

const discordLimit = 2_000

/** One body for a Standard Webhooks receiver, for Discord (`content`) and for Slack (`text`). */
export async function bodyOf(
  { db, settings, environment }: { db: Database; settings: Settings; environment: Environment },
  webhook: Webhook,
  { event, subject, occurredAt }: WebhookDelivery,
): Promise<string | null> {
  const type = deliveryRow.shape.event.parse(event)
  const news = await describers[type](db, subject, wordsIn[webhookLanguage.parse(webhook.language)])
  if (!news) return null
  // In angle brackets both make a link of it, and Discord shows no preview.
  const link = environment.PUBLIC_URL ? `\n<${environment.PUBLIC_URL}${news.path}>` : ''
  const text = `[${inertText(settings.club.name)}] ${news.line}${link}`.slice(0, discordLimit)
  return JSON.stringify({
    type,
    timestamp: occurredAt.toISOString(),
    data: news.data,
    content: text,
    allowed_mentions: { parse: [] },
    text,
    unfurl_links: false,
  })
}
