import { expectAccessible } from '../fixtures/accessibility.ts'
import { lacksNginx, test } from '../fixtures/proxy.ts'
import { startMatch } from '../fixtures/table.ts'
import { expect } from '../fixtures/test.ts'

/** What settings, privacy modes and age take away. Each runs in the page, before the app. */
const handicaps = {
  'site data is denied': () => {
    const deny = () => {
      throw new DOMException('Access is denied', 'SecurityError')
    }
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: deny })
  },
  'storage is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  },
  'audio, beacons, the wake lock and the segmenter are missing': () => {
    delete window.AudioContext
    delete Navigator.prototype.sendBeacon
    delete Navigator.prototype.wakeLock
    delete Intl.Segmenter
  },
  'WebSocket is taken away': () => {
    delete window.WebSocket
  },
  'a translator replaces every text, and heeds no marking': () => {
    new MutationObserver(() => {
      const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT)
      const texts = []
      while (walker.nextNode()) if (walker.currentNode.parentNode.nodeName !== 'FONT') texts.push(walker.currentNode)
      for (const text of texts.filter(
        ({ parentElement }) => parentElement.closest('#root') && !parentElement.closest('svg'),
      )) {
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))
      }
    }).observe(document, { childList: true, subtree: true })
  },
  'the date is years off': () => {
    const now = Date.now.bind(Date)
    Date.now = () => now() - 1e11
  },
}

for (const [name, handicap] of Object.entries(handicaps)) {
  test(`a match can be played, muted and reloaded when ${name}`, async ({ newVisitor }) => {
    const ada = await newVisitor('Ada')
    await ada.page.addInitScript(handicap)
    await ada.open()
    await ada.button('Play with bots').click()
    await ada.button('Mute sound').click()
    await ada.pass()
    await ada.play()
    await ada.page.reload()
    await ada.play()
    await expect(ada.page.getByRole('group', { name: /Robin|Wren/ }).first()).toBeVisible()
  })
}

test('with cookies blocked, the page says so', async ({ newVisitor, nginx, server }) => {
  test.skip(lacksNginx, 'nginx is not installed')
  const port = await nginx(
    `location / { proxy_pass ${server.url}; proxy_set_header Host $http_host; proxy_hide_header Set-Cookie; }`,
  )
  const ada = await newVisitor('Ada', { port })
  await ada.page.addInitScript(handicaps['site data is denied'])
  await ada.open()
  await expect(ada.page.getByRole('alertdialog', { name: 'Cookies are blocked' })).toBeVisible()
  await ada.page.addInitScript(() => Object.defineProperty(navigator, 'cookieEnabled', { value: false }))
  await ada.open('/admin')
  await expect(ada.page.getByText('This browser blocks cookies')).toBeVisible()
})

test('with scripts off, the page says what it needs', async ({ newVisitor }) => {
  const ada = await newVisitor('Ada', { javaScriptEnabled: false })
  await ada.open()
  await expect(ada.page.getByText('scripts are blocked')).toBeVisible()
})

test('a part of the table that throws is left out, and the hand plays on', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await ada.button('Play with bots').click()
  await expect(ada.passButton).toBeVisible()
  await ada.page.evaluate(() => {
    Intl.Segmenter = function () {
      throw new Error('Broken by an extension')
    }
  })
  await ada.pass()
  await ada.play()
  await expect(ada.page.locator('.avatar.human')).toHaveText('')
})

test('a name of stacked accents stays inside its seat', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer(`Q${'\u0301\u0316'.repeat(50)}`)]
  await startMatch(ada, ben)
  await ada.button('Menu').click()
  await ada.button('Pause').click()
  await expect(ada.heading('Paused')).toBeVisible()
  const seat = ada.page.locator('.seat', { has: ada.page.locator('bdi', { hasText: 'Q' }) })
  const { x, y, width } = await seat.locator('.plate').boundingBox()
  const above = () => ada.page.screenshot({ clip: { x, y: y - 70, width, height: 60 } })
  const withName = await above()
  await seat.evaluate((element) => {
    for (const text of element.querySelectorAll('bdi, .avatar')) text.style.color = 'transparent'
  })
  expect(withName.equals(await above())).toBe(true)
})

test('a name of stacked accents is cut short in a sentence', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer(`Q${'\u0301\u0316'.repeat(50)}`)]
  await startMatch(ada, ben)
  await expect(ada.page.locator('.pass-sign')).toHaveText(/Q\p{M}{5}(?!\p{M})/u)
})

test('the table meets WCAG at 400% zoom, in forced colours, and with wide text spacing', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', { viewport: { width: 320, height: 512 }, forcedColors: 'active' })
  await ada.page.addStyleTag({
    content: '* { letter-spacing: .12em !important; word-spacing: .16em !important; line-height: 1.5 !important }',
  })
  await ada.button('Play with bots').click()
  await ada.pass()
  await expect(ada.turn).toBeVisible()
  await ada.page.emulateMedia({ forcedColors: 'none' })
  await expectAccessible(ada.page, 'a zoomed table')
})
