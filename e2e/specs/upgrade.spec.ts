import { createTestDatabase, postgresUrl } from '@seatkeeper/testkit'
import { Console } from '../fixtures/console.ts'
import { playQuicklyUntil } from '../fixtures/play-quickly.ts'
import { test } from '../fixtures/proxy.ts'
import { playUntil, startAtTurnOf, startMatch } from '../fixtures/table.ts'
import { briskSettings, expect } from '../fixtures/test.ts'
import { firstRelease, hasFirstRelease } from '../hosts/first-release.ts'

for (const engine of ['the embedded database', 'PostgreSQL']) {
  test(`a match begun on release 0.1.0 and killed in mid-hand goes on in the open page, on ${engine}`, async ({
    newVisitor,
    ownServer,
  }) => {
    test.skip(!hasFirstRelease, 'this clone lacks the commit of release 0.1.0')
    test.skip(engine === 'PostgreSQL' && !postgresUrl, 'TEST_DATABASE_URL is not set')
    test.slow()
    const database = engine === 'PostgreSQL' ? await createTestDatabase() : undefined
    try {
      const server = await ownServer({ program: firstRelease(), fresh: true, databaseUrl: database?.url })
      const { port } = server
      const [ada, ben, root] = [
        await newVisitor('Ada', { port }),
        await newVisitor('Ben', { port }),
        await newVisitor('Root', { port }),
      ]
      await Console.join(root, await server.adminLink())
      await ada.open()
      await startAtTurnOf(ada, ben)
      await ada.play()
      await playUntil(ada.turn, ben)
      const [hand, me] = [await ada.hand(), await (await ada.page.request.get(`${server.url}/api/me`)).json()]

      await server.kill()
      await expect(ada.overlay).toBeVisible()
      await server.start()
      await expect(ada.overlay).toBeHidden()
      await expect(ben.overlay).toBeHidden()
      expect(await ada.hand()).toEqual(hand)
      await playUntil(ada.standings, ada, ben)

      // Their logins hold under the new build's pages too.
      await ada.page.reload()
      await expect(ada.standings).toBeVisible()
      expect(await (await ada.page.request.get(`${server.url}/api/me`)).json()).toMatchObject({ id: me.id })
      await root.page.reload()
      await expect(root.heading('Overview')).toBeVisible()
      await server.stop()
    } finally {
      await database?.drop()
    }
  })
}

test('an open page of release 0.1.0 sits down at today’s usual table, and keeps its seat through a claim', async ({
  newVisitor,
  ownServer,
}) => {
  test.skip(!hasFirstRelease, 'this clone lacks the commit of release 0.1.0')
  test.slow()
  const settings = { ...briskSettings, lobby: { targetScore: 500 } }
  const server = await ownServer({ program: firstRelease(), fresh: true, settings })
  const [ada, ben] = [await newVisitor('Ada', { port: server.port }), await newVisitor('Ben', { port: server.port })]
  await ada.open()
  await expect(ada.button('Create table')).toBeVisible()
  await server.kill()
  await server.start()
  await startMatch(ada, ben)

  await playQuicklyUntil('.button.claim', ada, ben)
  await ben.button(/^(Take the rest|No points left: finish)$/).click()
  await expect(ada.cards).toHaveCount(0)
  await expect(ada.nextHandButton).toBeVisible()
  await expect(ada.overlay).toBeHidden()
})
