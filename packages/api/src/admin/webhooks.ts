import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { action, nothing, reading } from './endpoint.ts'
import { moment, pageOf, paging, reasoned, reasonedById, typedText } from './fields.ts'

export const mostWebhooks = 10

export const webhookEvent = z.enum(['report', 'appeal', 'outage', 'backup_failed', 'tournament_finished'])
export type WebhookEvent = z.infer<typeof webhookEvent>

export const webhookLanguage = z.enum(['en', 'zh-Hans'])
export type WebhookLanguage = z.infer<typeof webhookLanguage>

/** Whoever has the whole address can post there, so only its host is ever shown again. */
export const webhookRow = z.object({
  id,
  name: z.string(),
  host: z.string(),
  events: z.array(webhookEvent),
  language: webhookLanguage,
})
export type WebhookRow = z.infer<typeof webhookRow>

/** What came of one attempt. */
export const deliveryOutcome = z.object({
  status: count.nullable(),
  /** Why there was no status. */
  failure: z.enum(['private_address', 'timeout', 'unreachable', 'subject_gone']).nullable(),
})
export type DeliveryOutcome = z.infer<typeof deliveryOutcome>

export const deliveryRow = deliveryOutcome.extend({
  id,
  webhook: z.object({ name: z.string() }),
  event: z.enum([...webhookEvent.options, 'test']),
  occurredAt: moment,
  state: z.enum(['pending', 'delivered', 'failed']),
  attempts: count,
  dueAt: moment,
})
export type DeliveryRow = z.infer<typeof deliveryRow>

const newWebhook = reasoned.extend({
  name: typedText.min(1, 'name_empty').max(60),
  url: z.url({ protocol: /^https?$/, error: 'bad_url' }).max(2_000, 'bad_url'),
  events: z.array(webhookEvent).min(1).max(webhookEvent.options.length),
  language: webhookLanguage.default('en'),
})

export const webhooksApi = {
  list: reading('/webhooks', 'admin', 'The webhooks, without their addresses', nothing, z.array(webhookRow)),
  deliveries: reading(
    '/webhooks/deliveries',
    'admin',
    'What was sent lately, and what waits',
    z.object(paging(['occurredAt'])),
    pageOf(deliveryRow),
  ),
  create: action(
    '/webhooks/create',
    'admin',
    'Add a webhook. Its signing secret is given only now',
    newWebhook,
    z.object({ id, secret: z.string() }),
  ),
  remove: action('/webhooks/remove', 'admin', 'Remove a webhook, with its deliveries', reasonedById, nothing),
  test: action('/webhooks/test', 'admin', 'Send a test at once, with no retry', reasonedById, deliveryOutcome),
}
