import type { Log } from '../../platform/process/log.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Notifier } from '../notices/notifier.ts'
import type { LocalTables } from '../tables/local-tables.ts'
import type { Membership } from './membership.ts'

export interface PartitionDependencies {
  node: string
  settings: Settings
  log: Log
  membership: Membership
  localTables: LocalTables
  notifier: Notifier
}

async function isReady(url: string, timeout: number): Promise<boolean> {
  const response = await fetch(new URL('/readyz', url), { signal: AbortSignal.timeout(timeout) })
  await response.arrayBuffer()
  return response.ok
}

/**
 * A node that alone has lost the database would keep its players waiting while their tables go on elsewhere.
 * When no node reaches the database, they are better off where they are.
 */
export async function leaveIfCutOff(deps: PartitionDependencies): Promise<void> {
  const { node, settings, log, membership, localTables, notifier } = deps
  if (!membership.hasLapsed || notifier.online + localTables.host.tables().length === 0) return
  const probes = membership.live.map(async ({ id, url }) => {
    if (id === node || !url || !(await isReady(url, settings.cluster.callTimeout))) throw new Error('Not ready')
    return id
  })
  const peer = await Promise.any(probes).catch(() => undefined)
  if (!peer || !membership.hasLapsed) return

  log.warn({ peer }, 'cut off from the database, which another node reaches: sending every player there')
  for (const table of localTables.host.tables()) localTables.host.release(table, peer)
  for (const connection of notifier.all()) connection.send({ type: 'redirect', node: peer })
}
