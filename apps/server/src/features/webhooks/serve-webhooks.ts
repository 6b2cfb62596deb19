import { randomUUID } from 'node:crypto'
import { deliveryRow, mostWebhooks, webhookRow, webhooksApi } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Api } from '../../platform/http/api.ts'
import { isPrivateAddress } from '../../platform/http/outbound.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import { collectEvents, trimLog } from './collect.ts'
import { Outbox, type OutboxDependencies } from './outbox.ts'
import { sealUrl, signingSecret, urlOf } from './secrets.ts'

const storedCodes = deliveryRow.pick({ event: true, failure: true })

export function serveWebhooks(api: Api, admin: AdminApi, deps: OutboxDependencies & { jobs: Jobs }): void {
  const { db, key, settings, jobs } = deps
  const outbox = new Outbox(deps)
  jobs.repeatOnLeader('sending webhooks', settings.webhooks.sendEvery, async () => {
    if ((await db.webhook.count()) === 0) return
    await collectEvents(db)
    await outbox.sendDue()
  })
  jobs.repeatOnLeader('trimming the log of webhooks', settings.retention.sweepEvery, () => trimLog(db))
  api.addHook('onClose', () => outbox.stop())

  admin.serve(webhooksApi.list, async () => {
    const rows = await db.webhook.findMany({ orderBy: { createdAt: 'asc' } })
    return rows.map((row) => webhookRow.parse({ ...row, host: new URL(urlOf(key, row)).host }))
  })

  admin.serve(webhooksApi.deliveries, (query) =>
    pageFrom(query, db.webhookDelivery.count(), async (page) => {
      const rows = await db.webhookDelivery.findMany({ ...page, include: { webhook: { select: { name: true } } } })
      return rows.map((row) => ({ ...row, ...storedCodes.parse(row) }))
    }),
  )

  admin.serve(webhooksApi.create, async ({ reason, url: typed, ...fields }, staff) => {
    const url = new URL(typed).href
    if (await isPrivateAddress(url, settings.outbound)) return refuse('malformed', 'private_address')
    return audited(db, staff, async ({ tx, at }) => {
      if ((await tx.webhook.count()) >= mostWebhooks) return refuse('conflict', 'too_many_webhooks')
      const id = randomUUID()
      await tx.webhook.create({ data: { ...fields, id, sealedUrl: sealUrl(key, id, url), createdAt: new Date(at) } })
      const answer = { id, secret: signingSecret(key, id) }
      return { action: 'webhook_create', reason, detail: { name: fields.name }, answer }
    })
  })

  admin.serve(webhooksApi.remove, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      const webhook = await tx.webhook.findUnique({ where: { id } })
      if (!webhook) return refuse('not_found')
      await tx.webhook.deleteMany({ where: { id } })
      return { action: 'webhook_remove', reason, detail: { name: webhook.name }, answer: {} }
    }),
  )

  admin.serve(webhooksApi.test, async ({ id, reason }, staff) => {
    const test = await audited(db, staff, async ({ tx, at }) => {
      const webhook = await tx.webhook.findUnique({ where: { id } })
      if (!webhook) return refuse('not_found')
      const times = { occurredAt: new Date(at), dueAt: new Date(at) }
      // Failed until it is answered, so that the outbox never takes it up.
      const delivery = await tx.webhookDelivery.create({
        data: { webhookId: id, event: 'test', subject: randomUUID(), state: 'failed', attempts: 1, ...times },
      })
      return { action: 'webhook_test', reason, detail: { name: webhook.name }, answer: { webhook, delivery } }
    })
    return isRefusal(test) ? test : outbox.sendTest(test.webhook, test.delivery)
  })
}
