import { expectAccessible } from '../fixtures/accessibility.ts'
import { lacksNginx, test } from '../fixtures/proxy.ts'
import { playUntil, startAtTurnOf, startMatch } from '../fixtures/table.ts'
import { expect } from '../fixtures/test.ts'
import { writeNextRelease } from '../hosts/next-release.ts'

test.use({ serviceWorkers: 'allow' })

const isStored = ({ page }) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated')
const releaseOf = ({ page }) => page.locator('script[type="module"]').getAttribute('src')
const storedFiles = ({ page }): Promise<string[]> =>
  page.evaluate(async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return stored.flat().map(({ url }) => new URL(url).pathname)
  })
const secondsLeft = async ({ overlay }) => {
  const [minutes, seconds] = (await overlay.getByRole('timer').innerText()).split(':').map(Number)
  return minutes * 60 + seconds
}

test('a reload in a tunnel shows the last view under the overlay, and the match goes on after it', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada', { viewport: { width: 360, height: 640 } }), await newPlayer('Ben')]
  await startAtTurnOf(ada, ben)
  await isStored(ada)
  const held = () =>
    ada.page.locator('button[data-card]').evaluateAll((cards) => cards.map((card) => card.dataset.card))
  const hand = await held()

  ada.network.blackHole()
  await expect(ada.overlay).toBeVisible()
  for (const cut of ['blackHole', 'refuse']) {
    ada.network[cut]()
    const before = await secondsLeft(ada)
    await ada.page.reload()
    await expect(ada.overlay).toBeVisible()
    await expect.poll(held).toEqual(hand)
    expect(await secondsLeft(ada)).toBeLessThanOrEqual(before)
    expect(await secondsLeft(ada)).toBeGreaterThan(0)
  }
  await expectAccessible(ada.page, 'reloaded in a tunnel')

  ada.network.heal()
  await expect(ada.overlay).toBeHidden()
  await playUntil(ada.standings, ada, ben)
})

test('the next user of the browser finds nothing of the last one, in a tunnel either', async ({ newPlayer }) => {
  const ada = await newPlayer('Private Ada')
  await ada.register()
  await ada.button('Play with bots').click()
  await expect(ada.cards).toHaveCount(13)
  await isStored(ada)
  await ada.page.reload()
  await ada.leave()
  await ada.open('/account')
  await ada.button('Log out').click()
  await expect(ada.link('Register')).toBeVisible()

  expect((await storedFiles(ada)).filter((path) => !path.startsWith('/assets/'))).toEqual(['/'])
  ada.network.refuse()
  await ada.page.reload()
  await expect(ada.overlay).toBeVisible()
  const left = await ada.page.evaluate(() => JSON.stringify([sessionStorage, localStorage, document.body.innerHTML]))
  expect(left).not.toContain('Private Ada')

  const tab = await ada.page.context().newPage()
  await tab.goto(ada.network.url)
  await expect(tab.getByRole('button', { name: 'Try again' })).toBeVisible()
  ada.network.heal()
  await expect(tab.getByRole('button', { name: 'Quick play' })).toBeVisible()
})

test('a new release waits for the end of the match, whose page can still load all of its code', async ({
  newVisitor,
  ownServer,
}, info) => {
  const server = await ownServer()
  const ada = await newVisitor('Ada', { port: server.port })
  await ada.open()
  await startMatch(ada)
  await isStored(ada)
  const old = await releaseOf(ada)

  await server.stop()
  await server.start(writeNextRelease(info.outputPath('next')))
  await expect
    .poll(() => ada.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true)
  await ada.button('Menu').click()
  await ada.button('Network lab').click()
  await expect(ada.button('Black hole')).toBeVisible()
  await ada.page.keyboard.press('Escape')
  await playUntil(ada.standings, ada)
  expect(await releaseOf(ada)).toBe(old)

  await ada.button('Back to lobby').click()
  await expect(ada.page.locator('script[src*="-next-"]')).toBeAttached()
  await expect(ada.button('Quick play')).toBeVisible()
  ada.network.refuse()
  await ada.page.reload()
  await expect(ada.overlay).toBeVisible()
  expect(await releaseOf(ada)).toContain('-next-')
})

test('with nothing stored, a page whose code has gone with its release reloads, and keeps its seat', async ({
  newVisitor,
  ownServer,
}, info) => {
  const server = await ownServer()
  const ada = await newVisitor('Ada', { port: server.port, serviceWorkers: 'block' })
  await ada.open()
  await startMatch(ada)
  const hand = await ada.hand()
  await server.stop()
  await expect(ada.overlay).toBeVisible()
  await server.start(writeNextRelease(info.outputPath('next')))
  await expect(ada.overlay).toBeHidden()

  await ada.button('Menu').click()
  await ada.button('Network lab').click()
  await expect(ada.page.locator('script[src*="-next-"]')).toBeAttached()
  await expect.poll(() => ada.hand()).toEqual(hand)
})

test('under a path, the stored page stands in for a proxy’s error page, but not for the console', async ({
  newVisitor,
  ownServer,
  nginx,
}) => {
  test.skip(lacksNginx, 'nginx is not installed')
  const server = await ownServer({ env: { PUBLIC_URL: 'http://club.test/cards' } })
  const port = await nginx(`location /cards/ {
    proxy_pass http://127.0.0.1:${server.port};
    proxy_set_header Host $http_host;
  }`)
  const ada = await newVisitor('Ada', { port })
  await ada.open('/cards/leaderboard')
  await isStored(ada)

  await server.stop()
  await ada.page.reload()
  await expect(ada.overlay).toBeVisible()
  await ada.open('/cards/admin/')
  await expect(ada.page.getByText('502 Bad Gateway')).toBeVisible()
})
