import { enterAsGuest } from '@seatkeeper/api/headless'
import { describe, expect, test } from 'vitest'
import { RawSocket } from '../../apps/server/test/raw-socket.ts'
import { lacksCluster, sharedCluster } from './cluster.ts'

describe.skipIf(lacksCluster)('on a cluster', () => {
  const shared = sharedCluster({ settings: { heartbeat: { timeout: '10m' }, lobby: { onlineLinger: '10m' } } })

  test("the lobby shows another node's people and tables, and a dead node's people go", async () => {
    const [here, there] = shared.cluster.nodes
    const [viewer, host] = [await enterAsGuest(here.url), await enterAsGuest(there.url)]
    const socket = await RawSocket.open(there.url, host)
    const table = await socket.sitBy({ type: 'create_table', withBots: false })
    await socket.request({ type: 'list_table', table, listed: true })

    const lobby = async () => (await fetch(`${here.url}/api/lobby`, { headers: { cookie: viewer.cookie } })).json()
    const patiently = { timeout: 30_000 }
    await expect
      .poll(lobby, patiently)
      .toMatchObject({ online: { items: [{ account: host.me.id }] }, openTables: { items: [{ id: table }] } })
    await there.kill()
    await expect.poll(lobby, patiently).toMatchObject({ online: { items: [], total: 0 } })
  })
})
