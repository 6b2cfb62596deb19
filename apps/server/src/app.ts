import { accountRoutes } from './accounts/routes.ts'
import { serveSnapshots } from './backup/snapshot.ts'
import { reportRoute } from './chat/report-route.ts'
import { serveChat } from './chat/serve-chat.ts'
import { serveCluster } from './cluster/serve-cluster.ts'
import type { Context } from './context.ts'
import type { Core } from './core.ts'
import { disciplineRoutes } from './discipline/routes.ts'
import { guardRoutes } from './door/guard.ts'
import { serveDoor } from './door/serve-door.ts'
import type { Api } from './http/api.ts'
import { createApi } from './http/create-api.ts'
import { basePathOf, takeOffBasePath } from './http/public-address.ts'
import { serveRematchOffers } from './lobby/rematch-offers.ts'
import { serveLobby } from './lobby/serve-lobby.ts'
import { announcementRoute } from './moderation/announcement-route.ts'
import { serveModeration } from './moderation/serve-moderation.ts'
import { healthRoutes } from './operations/health.ts'
import { serveMetrics } from './operations/metrics.ts'
import { troubleRoute } from './operations/troubles.ts'
import { ratingRoutes } from './ratings/routes.ts'
import { serveReplays } from './replays/serve-replays.ts'
import { expire } from './retention/expire.ts'
import { serveSockets } from './sockets/gateway.ts'
import { SocketServer } from './sockets/socket-server.ts'
import { serveStaff } from './staff/serve-staff.ts'
import { serveStatistics } from './statistics/serve-statistics.ts'
import { closingRoute } from './tables/closing-route.ts'
import { serveTournaments } from './tournaments/serve-tournaments.ts'

/** Wires the features together. */
export async function createApp(context: Context, core: Core): Promise<Api> {
  const { db } = context.storage
  const { logins, discipline, tables } = core
  const api = await createApi(context, core.entrance)
  const sockets = new SocketServer(api, context)
  api.addHook('preClose', () => sockets.close())
  takeOffBasePath(api.server, basePathOf(context.environment.PUBLIC_URL))
  guardRoutes(api, context.settings.door, logins)

  serveSockets(context, core, sockets)
  serveLobby(context, core)
  serveRematchOffers(api, db, core)
  announcementRoute(api, db, core.owner.directory)
  closingRoute(api, tables)
  accountRoutes(api, context, core)
  disciplineRoutes(api, context, discipline)
  ratingRoutes(api, db, core)
  serveChat(api, context, core)
  reportRoute(api, context)

  const admin = serveStaff(api, context)
  serveModeration(admin, context, core)
  serveDoor(api, admin, context)
  serveReplays(api, admin, context, core)
  serveTournaments(api, admin, context, core)
  await serveStatistics(api, admin, context, core)

  serveCluster(api, admin, context, core)
  healthRoutes(api, context.storage, core)
  troubleRoute(admin, db, tables)
  serveMetrics(api, context, core)
  serveSnapshots(api, context)
  const { retention } = context.settings
  core.repeatOnLeader('expiring old data', retention.sweepEvery, () => expire(db, retention, Date.now()))

  return api
}
