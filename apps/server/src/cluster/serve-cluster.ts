import { topic } from '@seatkeeper/protocol'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Api } from '../http/api.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import { LostNews } from './lost-news.ts'
import { relayNews } from './news-relay.ts'
import { nodeRoutes } from './node-routes.ts'
import { leaveIfCutOff } from './partition.ts'
import { peerRoutes } from './peer-routes.ts'

const catchUpEvery = 2_000
const distrustSharedAfter = 10_000

/** What it takes to be one node of many. A server that runs alone only lists itself in the console. */
export function serveCluster(api: Api, admin: AdminApi, context: Context, core: Core): void {
  const { node, redis, storage } = context
  const { membership } = core
  nodeRoutes(admin, context)
  core.repeatOnLeader('forgetting what dead nodes left', context.settings.cluster.lease, async () => {
    if (!membership.mayJudgeOthers) return
    await storage.db.$executeRaw`
      WITH forgotten AS (DELETE FROM "Node" WHERE id <> ${node} AND "leaseUntil" < now() - interval '1 day')
      DELETE FROM "QueueTicket" WHERE node <> ${node} AND node NOT IN (SELECT id FROM "Node" WHERE "leaseUntil" > now())`
  })
  if (membership.isAlone) return

  peerRoutes(api, core.peers)
  if (redis) relayNews(node, core, redis)
  const lostNews = new LostNews(context, core)
  core.repeat('catching up on lost news', catchUpEvery, () => lostNews.catchUp())
  core.repeat('allowing for changes that went unheard', distrustSharedAfter, async () => {
    for (const unheard of topic.options) core.topics.expire(unheard)
  })
  core.repeat('watching for a partition', membership.renewEvery, () => leaveIfCutOff(context, core))
}
