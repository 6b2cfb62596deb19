import type { KeyObject } from 'node:crypto'
import type { DeliveryOutcome } from '@seatkeeper/api/admin'
import type { Duration } from '@seatkeeper/protocol'
import ms from 'ms'
import { Webhook as Signer } from 'standardwebhooks'
import type { Database } from '../../platform/database/storage.ts'
import type { Webhook, WebhookDelivery } from '../../platform/generated/prisma/client.ts'
import { isPrivateAddressError, postOutbound } from '../../platform/http/outbound.ts'
import type { Log } from '../../platform/process/log.ts'
import { version } from '../../platform/process/version.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { newsFor } from './collect.ts'
import { bodyOf } from './message.ts'
import { signingSecret, urlOf } from './secrets.ts'

export interface OutboxDependencies {
  db: Database
  key: KeyObject
  settings: Settings
  environment: Environment
  log: Log
}

type Attempt = DeliveryOutcome & { retryAfter?: Duration }

const longestRetryAfter = ms('1d')

/** It is seconds, which Discord gives with a fraction, or a date. */
function readRetryAfter(header = ''): Duration {
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return Math.min(Math.ceil(wait) || 0, longestRetryAfter)
}

const isAccepted = ({ status }: Attempt) => status !== null && status >= 200 && status < 300

/** Any other refusal would only be repeated, and would hold up what waits behind it. */
const mayPass = ({ status, failure }: Attempt) =>
  status === null ? failure === 'timeout' || failure === 'unreachable' : status >= 500 || [408, 429].includes(status)

/** Sends each webhook its oldest delivery, and only then the next, so that a wait which it asks for holds for all. */
export class Outbox {
  private readonly sending = new Map<string, Promise<unknown>>()
  private readonly stopping = new AbortController()

  constructor(private readonly deps: OutboxDependencies) {}

  /** It does not wait for answers: one slow receiver must hold up neither the others nor a shutdown. */
  async sendDue(): Promise<void> {
    const { db, log } = this.deps
    const oldest = await db.$queryRaw<WebhookDelivery[]>`
      SELECT next.* FROM "Webhook" AS hook, LATERAL (
        SELECT * FROM "WebhookDelivery" WHERE state = 'pending' AND "webhookId" = hook.id
        ORDER BY attempts > 0 DESC, "occurredAt" LIMIT 1) AS next`
    for (const delivery of oldest) {
      const { webhookId } = delivery
      if (+delivery.dueAt > Date.now() || this.sending.has(webhookId)) continue
      const sent = this.send(delivery)
        .catch((err: unknown) => log.error({ err, webhook: webhookId }, 'a delivery was not recorded'))
        .finally(() => this.sending.delete(webhookId))
      this.sending.set(webhookId, sent)
    }
  }

  /** At once, past whatever waits, and with no retry. */
  async sendTest(webhook: Webhook, delivery: WebhookDelivery): Promise<DeliveryOutcome> {
    const attempt = await this.attempt(webhook, delivery)
    await this.record(delivery, attempt, undefined)
    return attempt
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    await Promise.all(this.sending.values())
  }

  private async send(delivery: WebhookDelivery): Promise<void> {
    const { db, settings } = this.deps
    const { id, webhookId, attempts, occurredAt } = delivery
    // Claimed first, so that a second leader sends nothing, and a crash only delays it.
    const claimed = await db.webhookDelivery.updateMany({
      where: { id, attempts, state: 'pending' },
      data: { attempts: attempts + 1, dueAt: new Date(Date.now() + 2 * settings.outbound.timeout) },
    })
    const webhook = claimed.count > 0 && (await db.webhook.findUnique({ where: { id: webhookId } }))
    if (!webhook) return
    const attempt = await this.attempt(webhook, delivery)
    if (this.stopping.signal.aborted && attempt.status === null) return
    const wait =
      mayPass(attempt) && Date.now() - +occurredAt < newsFor ? settings.webhooks.retries[attempts] : undefined
    await this.record(delivery, attempt, wait === undefined ? wait : Math.max(wait, attempt.retryAfter ?? 0))
  }

  private async record({ id, webhookId }: WebhookDelivery, attempt: Attempt, retryIn: Duration | undefined) {
    const { status, failure } = attempt
    const state = isAccepted(attempt) ? 'delivered' : retryIn === undefined ? 'failed' : 'pending'
    if (state === 'failed') this.deps.log.warn({ webhook: webhookId, status, failure }, 'a webhook was not delivered')
    const dueAt = new Date(Date.now() + (retryIn ?? 0))
    await this.deps.db.webhookDelivery.updateMany({ where: { id }, data: { state, status, failure, dueAt } })
  }

  private async attempt(webhook: Webhook, delivery: WebhookDelivery): Promise<Attempt> {
    const { key, settings } = this.deps
    const body = await bodyOf(this.deps, webhook, delivery)
    if (body === null) return { status: null, failure: 'subject_gone' }
    const now = new Date()
    const headers = {
      'content-type': 'application/json',
      'user-agent': `Seatkeeper/${version}`,
      'webhook-id': delivery.id,
      'webhook-timestamp': String(Math.floor(+now / 1000)),
      'webhook-signature': new Signer(signingSecret(key, webhook.id)).sign(delivery.id, now, body),
    }
    const post = { url: urlOf(key, webhook), headers, body, signal: this.stopping.signal }
    try {
      const answer = await postOutbound(post, settings.outbound)
      return { status: answer.status, failure: null, retryAfter: readRetryAfter(answer.headers['retry-after']) }
    } catch (error) {
      // The error itself is not kept, since it may quote the address.
      if (isPrivateAddressError(error)) return { status: null, failure: 'private_address' }
      return {
        status: null,
        failure: error instanceof Error && error.name === 'AbortError' ? 'timeout' : 'unreachable',
      }
    }
  }
}
