import type { KeyObject } from 'node:crypto'
import type { Alert } from '@seatkeeper/api/push'
import type { Instant } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import PQueue from 'p-queue'
import { generateRequestDetails } from 'web-push'
import type { Database } from '../../platform/database/storage.ts'
import type { PushSubscription } from '../../platform/generated/prisma/client.ts'
import { postOutbound } from '../../platform/http/outbound.ts'
import type { Log } from '../../platform/process/log.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { pushKeysOf } from './keys.ts'

export interface SenderDependencies {
  db: Database
  key: KeyObject
  settings: Settings
  log: Log
}

const postsAtOnce = 16
const newestDevices = 5
const goneStatuses = [404, 410]

/** Sends an alert to an account's devices. It is news, like a notice: one that fails is not sent again. */
export class PushSender {
  readonly keys: ReturnType<typeof pushKeysOf>
  private readonly posts = new PQueue({ concurrency: postsAtOnce })
  private readonly devicesOf = batchedRows(
    (accounts) =>
      this.deps.db.pushSubscription.findMany({
        where: { login: { accountId: { in: accounts } } },
        include: { login: { select: { accountId: true } } },
        orderBy: { login: { createdAt: 'desc' } },
      }),
    ({ login }) => login.accountId,
  )

  constructor(private readonly deps: SenderDependencies) {
    this.keys = pushKeysOf(deps.key)
  }

  /** After `until` it would no longer be true, so neither this server nor the push service keeps it. */
  send(account: string, alert: Alert, until: Instant): void {
    const failed = (err: unknown) => this.deps.log.warn({ err, account }, 'a push was not sent')
    this.devicesOf(account).then((devices) => {
      for (const device of devices.slice(0, newestDevices))
        this.posts.add(() => this.post(device, alert, until)).catch(failed)
    }, failed)
  }

  stop(): void {
    this.posts.pause()
  }

  private async post(device: PushSubscription, alert: Alert, until: Instant): Promise<void> {
    const { loginId, endpoint, p256dh, auth, language, sender } = device
    const TTL = Math.ceil((until - Date.now()) / 1000)
    if (TTL <= 0) return
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify({ ...alert, language }),
      { TTL, urgency: 'high', vapidDetails: { subject: sender, ...this.keys } },
    )
    const { status } = await postOutbound({ url: endpoint, headers, body }, this.deps.settings.outbound)
    if (goneStatuses.includes(status)) await this.deps.db.pushSubscription.deleteMany({ where: { loginId, endpoint } })
    else if (status >= 300) throw new Error(`${new URL(endpoint).host} answered ${status}`)
  }
}
