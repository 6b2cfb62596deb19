import { clubRules, site } from '@seatkeeper/api/accounts'
import { raidAt } from '../../club/discipline/raid.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import { maintenanceAt } from '../../club/tables/closures.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { lanAddresses } from '../../platform/http/lan.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'

export interface SiteDependencies {
  settings: Settings
  environment: Environment
  jobs: Jobs
  notifier: Notifier
}

const lookEvery = 1_000

/** What every page knows of the club. */
export function siteRoutes(api: Api, { settings, environment, jobs, notifier }: SiteDependencies): void {
  function describe() {
    const { club, games, door } = settings
    return {
      club: { ...club, hasRules: club.rules !== '' },
      closedGames: Object.keys(games).filter((id) => !games[id]),
      maintenance: maintenanceAt(settings, Date.now()),
      raid: raidAt(settings, Date.now()),
      door,
    }
  }

  api.get(
    '/api/site',
    {
      schema: {
        tags: ['accounts'],
        summary: 'The club, who may come in, and by what address',
        response: orRefusal(site),
      },
      config: openToAnyone,
    },
    async ({ socket }) => {
      // The machine's own addresses are told only to a browser on that machine.
      const isLocal = socket.remoteAddress === socket.localAddress
      const [lan] = isLocal ? lanAddresses(api.server.address()) : []
      return { ...describe(), address: environment.PUBLIC_URL ?? lan ?? null }
    },
  )

  api.get(
    '/api/site/rules',
    {
      schema: { tags: ['accounts'], summary: 'The club’s own rules', response: orRefusal(clubRules) },
      config: openToAnyone,
    },
    async () => ({ text: settings.club.rules }),
  )

  // Maintenance and raid mode end with no change of the settings. Each node tells its own pages.
  let told = JSON.stringify(describe())
  jobs.repeat('telling pages of the settings', lookEvery, async () => {
    const now = JSON.stringify(describe())
    if (now !== told) notifier.deliver({ to: null, notice: { type: 'changed', path: '/api/site' } })
    told = now
  })
}
