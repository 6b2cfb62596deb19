import { lacksNginx, test } from '../fixtures/proxy.ts'
import { expect } from '../fixtures/test.ts'
import { forwarding } from '../hosts/nginx.ts'

test.use({ serviceWorkers: 'allow' })

// The heartbeat and the retries are the real ones.
test.use({ settings: {} })

const attemptShown = async ({ overlay }) => Number(/Attempt (\d+)/.exec(await overlay.innerText())[1])

/** Notes in the page the last attempt that the overlay showed, since that is gone when the page is back. */
function watchAttempts() {
  new MutationObserver(() => {
    const attempt = /Attempt (\d+)/.exec(document.querySelector('[role="alertdialog"]')?.textContent ?? '')?.[1]
    if (attempt) window.lastAttempt = Number(attempt)
  }).observe(document, { childList: true, characterData: true, subtree: true })
}

/** Nothing passes until that many attempts have hung. Then new connections do, and the old ones stay dead. */
async function goThroughTunnel(player, attempts) {
  const { page, network, overlay } = player
  await page.evaluate(watchAttempts)
  network.blackHole()
  await expect(overlay).toBeVisible()
  await expect.poll(() => attemptShown(player), { timeout: 100_000, intervals: [100] }).toBeGreaterThanOrEqual(attempts)

  const sessions = []
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => payload.startsWith('40') && sessions.push(payload)),
  )
  page.on('request', (request) => request.postData()?.startsWith('40') && sessions.push(request.postData()))
  network.letNewThrough()
  const atExit = await attemptShown(player)
  await expect(overlay).toBeHidden({ timeout: 60_000 })
  expect((await page.evaluate(() => window.lastAttempt)) - atExit).toBeLessThanOrEqual(3)
  expect(sessions.length).toBeLessThanOrEqual(3)
}

async function dealtIn(player, address = player.network.url) {
  await player.page.goto(address)
  await player.button('Play with bots').click()
  await expect(player.passButton).toBeVisible()
  return player
}

test('over HTTP/1.1 the page is back within three retries of a tunnel’s end', async ({ newVisitor }) => {
  const ada = await dealtIn(await newVisitor('Ada'))
  await goThroughTunnel(ada, 9)
  await ada.pass()
})

test('where WebSocket is blocked, polling gets out of a tunnel as soon', async ({ newVisitor, nginx, server }) => {
  test.skip(lacksNginx, 'nginx is not installed')
  const port = await nginx(
    `location / { proxy_pass ${server.url}; proxy_buffering off; proxy_set_header Host $http_host; }`,
  )
  const ada = await dealtIn(await newVisitor('Ada', { port }))
  await goThroughTunnel(ada, 9)
  await ada.pass()
})

test('over TLS and HTTP/2 too, after a short tunnel and after a long one', async ({ newVisitor, nginx, server }) => {
  test.skip(lacksNginx, 'nginx is not installed')
  const port = await nginx(`location / { proxy_pass ${server.url}; ${forwarding} }`, { tls: true })
  const ada = await newVisitor('Ada', { port, ignoreHTTPSErrors: true })
  await dealtIn(ada, ada.network.url.replace('http:', 'https:'))
  expect(await ada.page.evaluate(() => performance.getEntriesByType('navigation')[0].nextHopProtocol)).toBe('h2')
  await goThroughTunnel(ada, 2)
  await goThroughTunnel(ada, 30)
  await ada.pass()
})

test('a page’s code that is asked for in a tunnel is given up, and frees its connections', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  const pending = new Set()
  ada.page.on('request', (request) => request.url().includes('/assets/') && pending.add(request))
  ada.page.on('requestfailed', (request) => pending.delete(request))
  ada.network.blackHole()
  await ada.link('Leaderboard').click()
  await expect.poll(() => pending.size).toBeGreaterThan(0)
  await expect.poll(() => pending.size, { timeout: 40_000 }).toBe(0)
  ada.network.heal()
  await ada.button('Reload').click()
  await expect(ada.heading('Leaderboard')).toBeVisible()
})
