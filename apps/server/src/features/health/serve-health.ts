import { setTimeout as delay } from 'node:timers/promises'
import { healthApi } from '@seatkeeper/api/admin'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import type { Storage } from '../../platform/database/storage.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { requireBearer } from '../../platform/http/bearer.ts'
import { dialable, tokenFor } from '../../platform/http/own-address.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { type Examined, examine } from './checks.ts'
import { doctorPath, found } from './finding.ts'
import { arrivalOf, probePath } from './probe.ts'

export interface HealthDependencies {
  environment: Environment
  settings: Settings
  storage: Storage
  backups: { latest: NonNullable<Examined['server']>['backups']; clearUp(): Promise<void> }
}

export function serveHealth(
  api: Api,
  admin: AdminApi,
  { environment, settings, storage, backups }: HealthDependencies,
): void {
  const { key } = storage

  async function examineServer(): Promise<Examined> {
    const answers = await Promise.race([storage.answers(), delay(settings.storage.timeout, false, { ref: false })])
    if (answers) await backups.clearUp()
    return { environment, settings, server: { key, db: answers ? storage.db : undefined, backups: backups.latest } }
  }

  // Two tokens, since a wrong PUBLIC_URL hands the probe's to a stranger.
  const byToken = (purpose: string) => ({
    schema: { hide: true },
    config: openToAnyone,
    onRequest: requireBearer(tokenFor(key, purpose)),
  })
  api.get(probePath, byToken('probes'), async (request) => arrivalOf(request))
  api.get(doctorPath, byToken('doctor'), async () =>
    examine(await examineServer(), [found('server_answers', { url: dialable(api.listeningOrigin) })]),
  )

  admin.serve(healthApi.time, async () => ({ now: Date.now() }))
  admin.serve(healthApi.read, async (browser, _staff, { request }) =>
    examine({ ...(await examineServer()), visitor: { ...browser, arrival: arrivalOf(request) } }),
  )
}
