import { raidApi } from '@seatkeeper/api/admin'
import { raidAt } from '../../club/discipline/raid.ts'
import type { Topics } from '../../club/notices/topics.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { changeSettings } from '../../club/staff/change-settings.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import type { LiveSettings } from '../../platform/database/live-settings.ts'

export interface RaidDependencies {
  db: Database
  live: LiveSettings
  jobs: Jobs
  topics: Topics
}

const lookEvery = 1_000

/** Raid mode is two times in the settings, so every node has it, and it ends with nothing being written. */
export function raidRoutes(admin: AdminApi, { db, live, jobs, topics }: RaidDependencies): void {
  admin.serve(raidApi.start, ({ duration, youngerThan, reason }, staff) =>
    changeSettings(
      { db, live },
      staff,
      { action: 'raid_start', reason },
      {
        'raid.accountsSince': new Date(Date.now() - youngerThan).toISOString(),
        'raid.until': new Date(Date.now() + duration).toISOString(),
      },
    ),
  )

  admin.serve(raidApi.end, ({ reason }, staff) =>
    changeSettings({ db, live }, staff, { action: 'raid_end', reason }, { 'raid.until': null }),
  )

  let heldSince: number | undefined
  jobs.repeat('following raid mode', lookEvery, async () => {
    const since = raidAt(live.settings, Date.now())?.accountsSince
    if (since === heldSince) return
    if (since !== undefined) {
      await db.$executeRaw`
        DELETE FROM "QueueTicket" USING "Account" WHERE id = "accountId" AND "Account"."createdAt" >= ${new Date(since)}`
    }
    // New accounts' listed tables go, or come back.
    topics.changedSoon('lobby')
    heldSince = since
  })
}
