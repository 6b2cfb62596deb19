import { topic } from '@seatkeeper/api'
import type { SharedRedis } from '../../platform/database/redis.ts'
import type { Api } from '../../platform/http/api.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import type { Topics } from '../notices/topics.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import type { Handover } from './handover.ts'
import { type MissedNoticeDependencies, MissedNotices } from './missed-notices.ts'
import { nodeRoutes } from './node-routes.ts'
import { leaveIfCutOff, type PartitionDependencies } from './partition.ts'
import { peerRoutes } from './peer-routes.ts'
import type { Peers } from './peers.ts'
import { relayThroughRedis } from './redis-relay.ts'

export interface ClusterDependencies extends MissedNoticeDependencies, PartitionDependencies {
  redis: SharedRedis | undefined
  jobs: Jobs
  peers: Peers
  handover: Handover
  topics: Topics
}

const adoptStraysEvery = 5_000
const catchUpEvery = 2_000
const distrustSharedAfter = 10_000

/** What it takes to be one node of many. A server that runs alone only lists itself, and takes up its stray tables. */
export function serveCluster(api: Api, admin: AdminApi, deps: ClusterDependencies): void {
  const { node, redis, db, membership, handover } = deps
  nodeRoutes(admin, db)
  deps.jobs.repeatOnLeader('forgetting what dead nodes left', deps.settings.cluster.lease, async () => {
    if (!membership.mayJudgeOthers) return
    await db.$executeRaw`
      WITH forgotten AS (DELETE FROM "Node" WHERE id <> ${node} AND "leaseUntil" < now() - interval '1 day')
      DELETE FROM "QueueTicket" WHERE node <> ${node} AND node NOT IN (SELECT id FROM "Node" WHERE "leaseUntil" > now())`
  })
  deps.jobs.repeat('adopting tables', adoptStraysEvery, async () => {
    await deps.localTables.adoption.tidy()
    await handover.passOnUnknown()
  })
  if (membership.isAlone) return

  peerRoutes(api, deps.peers)
  if (redis) relayThroughRedis(node, deps.notifier, deps.topics, redis)
  const missedNotices = new MissedNotices(deps)
  deps.jobs.repeat('catching up on missed notices', catchUpEvery, () => missedNotices.catchUp())
  deps.jobs.repeat('allowing for changes that went unheard', distrustSharedAfter, async () => {
    for (const unheard of topic.options) deps.topics.expire(unheard)
  })
  deps.jobs.repeat('handing tables over', membership.renewEvery / 2, async () => {
    await handover.rescueOrphans()
    if (membership.isDraining) await handover.drain()
  })
  deps.jobs.repeat('watching for a partition', membership.renewEvery, () => leaveIfCutOff(deps))
}
