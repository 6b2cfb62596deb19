import { backupsApi, seriesApi, webhooksApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { describe, expect, vi } from 'vitest'
import { startReceiver } from '../../apps/server/test/webhook-receiver.ts'
import { lacksCluster, sharedCluster } from './cluster.ts'
import { eventually, privateMatch, test } from './scenario.ts'

const reason = 'A test'

// A backup runs at the lowest priority, so on a busy machine it takes minutes.
describe.skipIf(lacksCluster)('on a cluster', { timeout: 900_000 }, () => {
  const shared = sharedCluster({
    settings: {
      backups: { scheduled: true, afterStart: '200ms' },
      outbound: { allow: ['127.0.0.1'] },
      webhooks: { sendEvery: '50ms' },
    },
  })

  test('a backup, a recurring tournament and a webhook each come once, whichever node leads', async ({ join }) => {
    const { cluster, admin } = shared
    const { database, nodes } = cluster
    const receiver = await startReceiver()
    await admin.call(webhooksApi.create, { name: 'Mods', url: receiver.url, events: ['report'], reason })
    const time = new Date(Date.now() + 12 * 3_600_000).toISOString().slice(11, 16)
    await admin.call(seriesApi.create, { name: 'Daily', weekdays: [0, 1, 2, 3, 4, 5, 6], time, signUpDays: 1, reason })
    const backups = () => database.query('SELECT state FROM "Backup"')
    const count = async (rows) => (await database.query(`SELECT 1 FROM ${rows}`)).length
    await vi.waitUntil(() => count(`"Backup" WHERE state <> 'running'`), { timeout: 500_000, interval: 100 })

    async function reportAt(node) {
      const [ann, ben] = await privateMatch(join, node)
      const body = JSON.stringify({ table: ann.view.board.id, account: ben.login.me.id, cause: 'abuse', note: '' })
      const headers = { cookie: ann.login.cookie, 'content-type': 'application/json' }
      expect((await fetch(`${node.url}/api/reports`, { method: 'POST', headers, body })).status).toBe(200)
    }

    // Each node stops in turn, so the lead passes on, and each time there is one more day to plan and one more report.
    for (const [index, node] of nodes.entries()) {
      await database.query('UPDATE "Series" SET "signUpDays" = "signUpDays" + 1')
      await node.stop()
      await reportAt(nodes.at(index - 1))
      await node.start()
      await eventually(async () => (await count(`"WebhookDelivery" WHERE state = 'delivered'`)) > index)
    }
    await eventually(async () => (await count('"Tournament"')) >= 4)

    expect(await database.query('SELECT count(*)::int FROM "Tournament" GROUP BY day')).toEqual(
      Array.from({ length: 4 }, () => ({ count: 1 })),
    )
    const ids = receiver.received.map(({ headers }) => headers['webhook-id'])
    expect([ids.length, new Set(ids).size]).toEqual([3, 3])
    expect(await backups()).toEqual([{ state: 'good' }])
    for (const { url } of nodes) {
      const { nextAt } = await new StaffClient(url, admin.cookie).call(backupsApi.schedule, {})
      expect(nextAt - Date.now()).toBeGreaterThan(3_600_000)
    }
  })
})
