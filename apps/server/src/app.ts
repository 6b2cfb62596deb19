import { Packer } from '@seatkeeper/store'
import { warnOfUnsyncedCommits } from '@seatkeeper/store/postgres-checks'
import { Accounts } from './club/accounts/accounts.ts'
import { Logins } from './club/accounts/logins.ts'
import { accountRoutes } from './club/accounts/routes.ts'
import { closingRoute } from './club/admission/closing-route.ts'
import { Door } from './club/admission/door.ts'
import { doorInvitationRoutes } from './club/admission/invitation-routes.ts'
import { guardRoutes } from './club/admission/guard.ts'
import { serveSockets } from './club/admission/serve-sockets.ts'
import { SocketRequests } from './club/admission/socket-requests.ts'
import { Handover } from './club/cluster/handover.ts'
import { Membership } from './club/cluster/membership.ts'
import { callsOn, Peers } from './club/cluster/peers.ts'
import { serveCluster } from './club/cluster/serve-cluster.ts'
import { Tables } from './club/cluster/tables.ts'
import { Browsers } from './club/discipline/browsers.ts'
import { Discipline } from './club/discipline/discipline.ts'
import { keepLateReports } from './club/discipline/late-reports.ts'
import { Restrictions } from './club/discipline/restrictions.ts'
import { disciplineRoutes } from './club/discipline/routes.ts'
import { GameCatalogue } from './club/games/catalogue.ts'
import { registry } from './club/games/registry.ts'
import { skeletonBackfill } from './club/names/name-rules.ts'
import { Notifier } from './club/notices/notifier.ts'
import { Topics } from './club/notices/topics.ts'
import { Blocks } from './club/people/blocks.ts'
import { Presence } from './club/people/presence.ts'
import { Ratings } from './club/ratings/ratings.ts'
import type { AdminApi } from './club/staff/admin-api.ts'
import { serveStaff } from './club/staff/serve-staff.ts'
import { logActivity } from './club/tables/activity-log.ts'
import { Effects } from './club/tables/effects.ts'
import { LocalTables } from './club/tables/local-tables.ts'
import { keepRecords } from './club/tables/records.ts'
import { WordFilter } from './club/words/word-filter.ts'
import { serveBackups } from './features/backups/serve-backups.ts'
import { serveChat } from './features/chat/serve-chat.ts'
import { serveDaily } from './features/daily/serve-daily.ts'
import { serveHealth } from './features/health/serve-health.ts'
import { ratingRoutes } from './features/leaderboard/routes.ts'
import { serveLobby } from './features/lobby/serve-lobby.ts'
import { serveModeration } from './features/moderation/serve-moderation.ts'
import { serveLiveTables } from './features/onlookers/serve-live-tables.ts'
import { healthRoutes } from './features/operations/health.ts'
import { serveMetrics } from './features/operations/metrics.ts'
import { troubleRoute } from './features/operations/troubles.ts'
import { servePeople } from './features/people/serve-people.ts'
import { preferenceRoutes } from './features/preferences/routes.ts'
import { servePlayerStatistics } from './features/player-statistics/serve-player-statistics.ts'
import { profileRoutes } from './features/profile/routes.ts'
import { servePush } from './features/push/serve-push.ts'
import { serveReplays } from './features/replays/serve-replays.ts'
import { expire } from './features/retention/expire.ts'
import { settingsRoutes } from './features/settings/settings-routes.ts'
import { siteRoutes } from './features/settings/site-routes.ts'
import { serveStatistics } from './features/statistics/serve-statistics.ts'
import { serveTournaments } from './features/tournaments/serve-tournaments.ts'
import { serveWebhooks } from './features/webhooks/serve-webhooks.ts'
import { backUpBeforeMigration } from './platform/backup/before-migration.ts'
import { serveSnapshots } from './platform/backup/snapshot.ts'
import { connectRedis } from './platform/database/redis.ts'
import { openStorage } from './platform/database/storage.ts'
import type { Api } from './platform/http/api.ts'
import { createApi } from './platform/http/create-api.ts'
import { lanAddresses } from './platform/http/lan.ts'
import { listen } from './platform/http/listen.ts'
import { basePathOf, takeOffBasePath } from './platform/http/public-address.ts'
import { RateLimits } from './platform/http/rate-limiter.ts'
import { EventLoopLoad } from './platform/load/event-loop-load.ts'
import { RequestQueue } from './platform/load/request-queue.ts'
import { Jobs, repeat } from './platform/process/jobs.ts'
import { createLog } from './platform/process/log.ts'
import type { Environment } from './platform/settings/environment.ts'
import { LiveSettings } from './platform/database/live-settings.ts'
import type { WrittenSettings } from './platform/settings/schema.ts'

const followSettingsEvery = 1_000
const fillSkeletonsEvery = 250
const packEvery = 1_000

export type RunningServer = Awaited<ReturnType<typeof startServer>>

/** Wires the platform, the club and the features together, in that order, and starts them. */
export async function startServer(environment: Environment, written: WrittenSettings, registered = registry) {
  const games = new GameCatalogue(registered)
  const liveSettings = new LiveSettings(
    written,
    games.offered.map(({ id }) => id),
  )
  const { settings } = liveSettings
  const { NODE_ID, NODE_URL, REDIS_URL, DATABASE_URL, DATA_DIR, PUBLIC_URL } = environment
  const node = NODE_ID ?? 'main'
  const log = createLog(environment.LOG_LEVEL).child({ node: NODE_ID })
  const storage = await openStorage(environment, settings.storage, log, async (client) => {
    if (!DATABASE_URL) await backUpBeforeMigration(client, DATA_DIR)
  })
  const { db, key, disk } = storage
  const redis = REDIS_URL ? connectRedis(REDIS_URL, key, log) : undefined
  const rateLimits = new RateLimits(settings.limits.window, redis)
  const requestQueue = new RequestQueue(storage.queries, settings.limits)
  const load = new EventLoopLoad(settings.limits.eventLoopDelay)

  const notifier = new Notifier()
  const topics = new Topics()
  const ratings = new Ratings(db, games, settings.rating.start)
  const restrictions = new Restrictions(db, settings)
  const browsers = new Browsers(db, { key, publicUrl: PUBLIC_URL })
  const wordFilter = new WordFilter(settings)
  const blocks = new Blocks(db)
  const presence = new Presence(settings.lobby.onlineLinger)
  const effects = new Effects({ storage, log })
  const localTables = new LocalTables({ node, storage, settings, environment, redis, log, games, effects })
  const { host, journal, directory, adoption, activity } = localTables
  const membership = new Membership(storage.pool, { id: node, url: NODE_URL ?? null }, settings.cluster.lease)
  const jobs = new Jobs(log, () => membership.leads)
  const peers = new Peers({ node, db, key, settings, log }, callsOn(localTables, presence))
  const cluster = { node, db, settings, log, localTables, notifier, membership, peers }
  const handover = new Handover(cluster)
  const tables = new Tables({ ...cluster, load })
  const logins = new Logins(
    { environment, storage },
    {
      onLoginBegun: (reply, login) => browsers.recognise(reply, login),
      onLoginEnded: (account, login) => notifier.disconnect({ account, login }, 'unauthenticated'),
    },
  )
  const door = new Door(settings, directory)
  const requests = new SocketRequests({ storage, log, requestQueue, door, logins, restrictions })
  const accounts = new Accounts(db, ratings, wordFilter, {
    beforeErasing: (account) => tables.endWaitingMatches([account]),
    onErased: () => topics.changed('leaderboard', 'daily', 'tournaments'),
    onRenamed(account, name) {
      topics.changed('leaderboard', 'daily', 'tournaments')
      notifier.notify(account, { type: 'account_changed' })
      tables.submitAtSeat({ type: 'rename', account, name }).catch((err: unknown) => log.error({ err }, 'not stored'))
    },
  })
  const discipline = new Discipline(db, games, ratings, journal, {
    notify: (account, notice) => notifier.notify(account, notice),
    ratingsChanged: () => topics.changed('leaderboard'),
    disconnect: (who, code) => notifier.disconnect(who, code),
    kick: (account, reason) => tables.submitAtSeat({ type: 'kick', account, reason }),
  })
  effects.handle(keepRecords)
  effects.handle((effect, work) => discipline.apply(effect, work))
  logActivity(activity, log)
  keepLateReports(db, activity, effects, log)

  let api: Api | undefined
  let stopRenewing: (() => Promise<void>) | undefined

  async function serveClub(api: Api): Promise<AdminApi> {
    guardRoutes(api, door, logins)
    await serveSockets(api, {
      environment,
      settings,
      disk,
      jobs,
      host,
      door,
      logins,
      restrictions,
      requests,
      notifier,
      topics,
    })
    takeOffBasePath(api.server, basePathOf(PUBLIC_URL))
    closingRoute(api, tables)
    accountRoutes(api, { db, settings, rateLimits, accounts, door, logins, browsers, requestQueue })
    jobs.repeatOnLeader('giving old names their skeletons', fillSkeletonsEvery, skeletonBackfill(db))
    disciplineRoutes(api, { db, settings, discipline, restrictions })
    const admin = serveStaff(api, { db, key, settings, environment, rateLimits })
    doorInvitationRoutes(admin, { db, environment })
    serveCluster(api, admin, { ...cluster, redis, jobs, topics, tables, handover })
    if (!membership.isAlone) jobs.repeat('following the settings', followSettingsEvery, () => liveSettings.refresh(db))
    serveSnapshots(api, environment, storage)
    return admin
  }

  async function serveFeatures(api: Api, admin: AdminApi): Promise<void> {
    const seating = { db, settings, jobs, games, tables, restrictions, notifier }
    const meeting = { rateLimits, requests, blocks, topics }
    const lobby = serveLobby(api, { ...seating, ...meeting, node, ratings, directory, journal, effects })
    servePeople(api, { ...cluster, ...seating, ...meeting, seating: lobby, presence, activity })
    const push = servePush(api, { db, key, settings, log, activity })
    serveTournaments(api, admin, { ...seating, environment, log, topics, activity, push })
    serveLiveTables(api, { db, jobs, games, tables, directory, topics, activity })
    preferenceRoutes(api, { db, notifier })
    profileRoutes(api, { db, games, accounts, ratings })
    ratingRoutes(api, { db, games, ratings, logins, topics, effects })
    serveChat(api, { ...seating, ...meeting, directory, host, wordFilter })
    const daily = serveDaily(api, { db, settings, games, tables, requests, effects, topics })
    serveReplays(api, admin, { db, journal, daily })
    servePlayerStatistics(api, { db, log, jobs, load, games, journal, notifier })
    serveModeration(api, admin, {
      ...seating,
      live: liveSettings,
      accounts,
      logins,
      ratings,
      discipline,
      topics,
      wordFilter,
      directory,
    })
    settingsRoutes(admin, db, liveSettings)
    siteRoutes(api, { settings, environment, jobs, notifier })
    await serveStatistics(api, admin, { node, db, settings, log, jobs, localTables, notifier, effects })
    healthRoutes(api, storage, membership, host)
    troubleRoute(admin, db, tables, adoption)
    const backups = serveBackups(api, admin, { node, environment, settings, storage, membership, log, jobs })
    serveHealth(api, admin, { environment, settings, storage, backups })
    serveWebhooks(api, admin, { db, key, settings, environment, log, jobs })
    const packer = new Packer(storage, log)
    jobs.repeat(
      'packing journals',
      packEvery,
      async () => load.isTooHigh || packer.packSome(settings.storage.packAfter),
    )
    serveMetrics(api, { environment, localTables, notifier, load, requestQueue, backups, packer })
    const { retention } = settings
    jobs.repeatOnLeader('expiring old data', retention.sweepEvery, () => expire(db, retention, Date.now()))
  }

  /** Takes the lease, finishes what the last run left undone, and takes up its tables. */
  async function start(): Promise<void> {
    await membership.join()
    stopRenewing = repeat('renewing the lease', membership.renewEvery, log, () => membership.renew())
    await effects.drain()
    await adoption.sweep('restart')
    await handover.rescueOrphans()
    jobs.start()
  }

  /** Whatever cannot be handed over is adopted once the lease is gone, or at the next start. */
  async function close(): Promise<void> {
    const tolerate = (err: unknown) => log.warn({ err }, 'stopping without a word to the database')
    load.stop()
    await Promise.all([jobs.stop(), stopRenewing?.()])
    if (membership.isMember && !membership.isAlone) {
      await membership
        .beginLeaving()
        .then(() => handover.drain())
        .catch(tolerate)
    }
    await localTables.stop()
    await effects.stop()
    await membership.leave().catch(tolerate)
    await api?.close()
    redis?.close()
    await storage.close()
  }

  try {
    await liveSettings.refresh(db)
    api = await createApi({ environment, settings, storage, log, requestQueue })
    await serveFeatures(api, await serveClub(api))
    await api.ready()
    await start()
    const url = await listen(api, environment)
    load.start()
    await warnOfUnsyncedCommits(storage.pool, log)
    const lan = lanAddresses(api.server.address())
    // Beyond its address and `close`, this is for tests, which reach in.
    const platform = { environment, storage, key, rateLimits, requestQueue, load }
    const people = { door, accounts, logins, ratings, restrictions, discipline, blocks, presence, topics }
    const play = { games, tables, journal, directory, activity, effects }
    return { url, lanAddresses: lan, close, ...platform, ...cluster, ...people, ...play }
  } catch (error) {
    await close()
    throw error
  }
}
