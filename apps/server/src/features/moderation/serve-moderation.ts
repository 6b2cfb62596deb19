import { inboxApi, overviewApi } from '@seatkeeper/api/admin'
import type { Accounts } from '../../club/accounts/accounts.ts'
import type { Logins } from '../../club/accounts/logins.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Discipline } from '../../club/discipline/discipline.ts'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Ratings } from '../../club/ratings/ratings.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import type { WordFilter } from '../../club/words/word-filter.ts'
import type { Api } from '../../platform/http/api.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { abandonRoutes } from './abandon-routes.ts'
import { accountActionRoutes } from './account-routes.ts'
import { type AnnouncementDependencies, announcementRoutes } from './announcement-routes.ts'
import { appealRoutes } from './appeal-routes.ts'
import { auditRoutes } from './audit-routes.ts'
import { browserRoutes } from './browser-routes.ts'
import { evidenceRoutes } from './evidence-routes.ts'
import { penaltyRoutes } from './penalty-routes.ts'
import { playerRoutes } from './player-routes.ts'
import { type RaidDependencies, raidRoutes } from './raid-routes.ts'
import { reportRoutes } from './report-routes.ts'
import { roomActionRoutes } from './room-action-routes.ts'
import { roomRoutes } from './room-routes.ts'
import { sanctionRoutes } from './sanction-routes.ts'
import { savedReplyRoutes } from './saved-reply-routes.ts'
import { wordRoutes } from './word-routes.ts'

export interface ModerationDependencies extends RaidDependencies, AnnouncementDependencies {
  settings: Settings
  games: GameCatalogue
  accounts: Accounts
  logins: Logins
  ratings: Ratings
  discipline: Discipline
  tables: Tables
  wordFilter: WordFilter
}

export function serveModeration(api: Api, admin: AdminApi, deps: ModerationDependencies): void {
  const { db, settings, games, ratings, accounts, logins, discipline, tables, notifier } = deps
  abandonRoutes(admin, db)
  penaltyRoutes(admin, db, discipline.penalties)
  sanctionRoutes(admin, db, discipline.sanctions)
  appealRoutes(admin, db, discipline.appeals)
  reportRoutes(admin, db, discipline.sanctions, notifier)
  savedReplyRoutes(admin, db)
  browserRoutes(admin, db, discipline.browserRestrictions)
  evidenceRoutes(admin, db, settings)
  wordRoutes(admin, db, deps.live, deps.wordFilter)
  raidRoutes(admin, deps)
  playerRoutes(admin, { db, games, ratings, notifier })
  accountActionRoutes(admin, db, accounts, logins)
  roomRoutes(admin, db, tables)
  roomActionRoutes(admin, db, tables, notifier)
  auditRoutes(admin, db)
  announcementRoutes(api, admin, deps)

  admin.serve(inboxApi.counts, async () => ({
    appeals: await db.appeal.count({ where: { outcome: null } }),
    reports: await db.report.count({ where: { outcome: null } }),
  }))

  admin.serve(overviewApi.policy, async () => settings)
}
