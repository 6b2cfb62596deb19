import { missingForCluster, TestCluster } from '@seatkeeper/testkit'
import { playUntil, startAtTurnOf } from '../fixtures/table.ts'
import { test as base, briskSettings, expect } from '../fixtures/test.ts'

const missing = missingForCluster()

const test = base.extend<{ cluster: TestCluster }>({
  // oxlint-disable-next-line no-empty-pattern
  cluster: async ({}, use) => {
    const cluster = await TestCluster.launch({ settings: briskSettings })
    await use(cluster)
    await cluster.close()
  },
  entrance: ({ cluster }, use) => use(cluster.port),
})

test.skip(missing.length > 0, `A cluster needs: ${missing.join(', ')}`)

test('when the owner is killed, another node continues the trick, and nobody is blamed', async ({
  cluster,
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startAtTurnOf(ada, ben)
  const seen = async () => ({ hands: [await ada.hand(), await ben.hand()], trick: await ada.trick() })
  await expect(ada.page.locator('.pile.taken')).toBeHidden()
  const before = await seen()
  const [table] = await cluster.database.query('SELECT id FROM "GameTable"')
  const owner = await cluster.ownerOf(table.id)

  await owner.kill()
  for (const player of [ada, ben]) await expect(player.overlay).toBeVisible()
  for (const player of [ada, ben]) await expect(player.overlay).toBeHidden()
  expect((await cluster.ownerOf(table.id)).id).not.toBe(owner.id)
  expect(await seen()).toEqual(before)

  await ada.play()
  await playUntil(ada.turn, ben)
  expect(await cluster.database.query('SELECT * FROM "Abandon"')).toEqual([])
})
