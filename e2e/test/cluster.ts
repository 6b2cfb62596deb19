import { StaffClient } from '@seatkeeper/api/headless'
import { missingForCluster, TestCluster } from '@seatkeeper/testkit'
import { afterAll, beforeAll, expect } from 'vitest'
import { briskMatches, password } from './scenario.ts'

export const lacksCluster = missingForCluster().length > 0

const settings = {
  ...briskMatches,
  heartbeat: { interval: '1s', timeout: '4s' },
  reconnect: { seatedEvery: '500ms', ladder: Array(100).fill('500ms') },
  modes: { ranked: { decision: '60s' }, casual: { decision: '60s' }, tournament: { decision: '60s' } },
  tournaments: { break: '200ms' },
  cluster: { lease: '3s', callTimeout: '2s' },
}

/** One cluster for the tests of a `describe`, which must each leave all three nodes running. */
export function sharedCluster(options = {}) {
  const shared = { cluster: undefined, admin: undefined }
  beforeAll(async () => {
    const cluster = await TestCluster.launch({ ...options, settings: { ...settings, ...options.settings } })
    shared.cluster = cluster
    shared.admin = await StaffClient.join(cluster.url, await cluster.nodes[0].adminLink(), { name: 'Root', password })
  })
  afterAll(() => shared.cluster?.close())
  return shared
}

export const otherThan = (cluster, node) => cluster.nodes.filter((other) => other !== node)

export async function expectNobodyBlamed({ database }) {
  expect(await database.query('SELECT * FROM "Abandon"')).toEqual([])
}
