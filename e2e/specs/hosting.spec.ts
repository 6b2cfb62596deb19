import { reservePort } from '@seatkeeper/testkit'
import { Console } from '../fixtures/console.ts'
import { password } from '../fixtures/player.ts'
import { lacksNginx, test } from '../fixtures/proxy.ts'
import { expect } from '../fixtures/test.ts'
import { forwarding } from '../hosts/nginx.ts'

test.use({ serviceWorkers: 'allow' })

test('two clubs on two ports of one host each keep their guest and their staff login', async ({
  newVisitor,
  ownServer,
}) => {
  const clubs = [await ownServer(), await ownServer()]
  const ada = await newVisitor('Ada')
  const { page } = ada
  async function guestAt({ url }) {
    await page.goto(url)
    await expect(ada.button('Quick play')).toBeVisible()
    return (await (await page.request.get(`${url}/api/me`)).json()).id
  }
  const guests = []
  for (const club of clubs) {
    guests.push(await guestAt(club))
    await Console.join({ page, name: 'Ada', network: club }, await club.adminLink())
  }
  expect([await guestAt(clubs[0]), await guestAt(clubs[1])]).toEqual(guests)

  await page.request.post(`${clubs[1].url}/api/logout`)
  expect(await guestAt(clubs[0])).toBe(guests[0])
  await page.goto(`${clubs[0].url}/admin`)
  await expect(ada.heading('Overview')).toBeVisible()
})

test.describe('behind nginx', () => {
  test.skip(lacksNginx, 'nginx is not installed')

  for (const [how, slash] of [
    ['takes it off', '/'],
    ['leaves it on', ''],
  ]) {
    test(`both apps and every link work under a path, with a proxy that ${how}`, async ({
      newVisitor,
      ownServer,
      nginx,
    }) => {
      const port = await reservePort()
      const address = `http://127.0.0.1:${port}/cards`
      const server = await ownServer({ env: { PUBLIC_URL: `${address}/` } })
      await nginx(`location /cards/ { proxy_pass ${server.url}${slash}; ${forwarding} } location / { return 404; }`, {
        port,
      })
      const [ada, ben] = [await newVisitor('Ada'), await newVisitor('Ben')]
      const strays = []
      for (const { page } of [ada, ben]) {
        page.on('response', (response) => response.status() === 404 && strays.push(response.url()))
      }
      async function expectLinksUnderPath({ page }) {
        const links = await page.locator('a[href]').evaluateAll((anchors) => anchors.map(({ href }) => href))
        expect(links.length).toBeGreaterThan(0)
        expect(links.filter((link) => !link.startsWith(address))).toEqual([])
      }

      const socket = ada.page.waitForEvent('websocket')
      await ada.page.goto(address)
      expect((await socket).url()).toContain('/cards/socket.io/')
      await ada.register()
      await ada.link('Account').click()
      await ada.page.reload()
      await expect(ada.page.locator('a[download]')).toBeVisible()
      await expectLinksUnderPath(ada)
      await ada.link('Seatkeeper').click()
      const code = await ada.createTable()
      await ada.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
      await ada.button('Copy link').click()
      const invitation = await ada.page.evaluate(() => navigator.clipboard.readText())
      expect(invitation).toBe(`${address}/join/${code}`)
      await ben.page.goto(invitation)
      await ben.button('I’m ready').click()
      await ada.button('Start match').click()
      await ben.pass()

      const link = await server.adminLink()
      expect(link).toContain(`${address}/admin/join#`)
      await ben.page.goto(link)
      await ben.enter(password)
      await expect(ben.heading('Overview')).toBeVisible()
      await ben.link('Live rooms').click()
      await ben.page.reload()
      await expect(ben.page.getByRole('table').first()).toContainText('Ada')
      await expectLinksUnderPath(ben)
      await ben.page.goto(`${address}/api/docs`)
      await expect(ben.page.getByText('/api/session', { exact: true })).toBeVisible()

      const cy = await newVisitor('Cy')
      await cy.page.goto(address)
      await cy.button('Play with bots').click()
      await cy.button('Hint').click()
      await expect(cy.page.getByText('3 of 3 chosen')).toBeVisible()
      expect(strays).toEqual([])

      await ben.page.goto(`${server.url}/leaderboard`)
      await expect(ben.page.getByRole('heading', { name: 'Leaderboard' }).or(ben.cards.first())).toBeVisible()
    })
  }

  test('a bare proxy_pass is refused, and both apps and the log name the cause and the mend', async ({
    newVisitor,
    ownServer,
    nginx,
  }) => {
    const server = await ownServer()
    const ada = await newVisitor('Ada', { port: await nginx(`location / { proxy_pass ${server.url}; }`) })
    await ada.open()
    await expect(ada.page.getByText(/set PUBLIC_URL.*Host header/)).toBeVisible()
    await ada.open('/admin/')
    await ada.enter(password)
    await expect(ada.page.getByText(/Set PUBLIC_URL.*Host header/)).toBeVisible()
    expect(server.output).toMatch(new RegExp(`"origin":"${ada.network.url}".*set PUBLIC_URL.*proxy_set_header Host`))
  })
})
