import ms from 'ms'
import type { Database } from '../../platform/database/storage.ts'

/** What is older is no longer news. The log outlasts it, since the log is how an event is known to have been taken. */
export const newsFor = ms('3d')
const logKeptFor = ms('7d')
const rowsAtOnce = 50

/**
 * Puts in the outbox each event that a webhook wants and has no delivery for. Events are read from the rows that record
 * them, so none is lost in a crash, and no other feature knows of webhooks. Many tables and nodes report one outage, so
 * those within ten minutes of one that was taken are the same.
 */
export function collectEvents(db: Database): Promise<number> {
  const [now, oldest] = [new Date(), new Date(Date.now() - newsFor)]
  return db.$executeRaw`
    INSERT INTO "WebhookDelivery" (id, "webhookId", event, subject, "occurredAt", "dueAt")
    SELECT gen_random_uuid()::text, hook.id, news.event, news.subject, news.at, ${now}
    FROM (SELECT id, events, greatest("createdAt", ${oldest}) AS since FROM "Webhook") AS hook, LATERAL (
      SELECT 'report' AS event, id AS subject, "createdAt" AS at FROM "Report" WHERE "createdAt" >= hook.since
      UNION ALL
      SELECT 'appeal', id, "createdAt" FROM "Appeal" WHERE "createdAt" >= hook.since
      UNION ALL
      SELECT 'backup_failed', id, "endedAt" FROM "Backup" WHERE state = 'failed' AND "endedAt" >= hook.since AND "isNews"
      UNION ALL
      SELECT 'tournament_finished', id, "endedAt" FROM "Tournament" WHERE status = 'finished' AND "endedAt" >= hook.since
      UNION ALL (
        SELECT 'outage', cause, at FROM "ServerFault" AS fault
        WHERE at >= hook.since AND cause IN ('outage', 'database') AND NOT EXISTS (
          SELECT FROM "WebhookDelivery" WHERE "webhookId" = hook.id AND event = 'outage'
            AND "occurredAt" BETWEEN fault.at - interval '10 minutes' AND fault.at + interval '10 minutes')
        ORDER BY at LIMIT 1
      )
    ) AS news
    WHERE news.event = ANY(hook.events) AND NOT EXISTS (
      SELECT FROM "WebhookDelivery" AS taken
      WHERE (taken."webhookId", taken.event, taken."occurredAt", taken.subject) = (hook.id, news.event, news.at, news.subject))
    ORDER BY news.at LIMIT ${rowsAtOnce}
    ON CONFLICT DO NOTHING`
}

export function trimLog(db: Database): Promise<number> {
  return db.$executeRaw`
    DELETE FROM "WebhookDelivery" WHERE id IN (
      SELECT id FROM "WebhookDelivery" WHERE "occurredAt" < ${new Date(Date.now() - logKeptFor)} LIMIT ${4 * rowsAtOnce})`
}
