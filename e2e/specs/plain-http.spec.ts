import { findBrowser } from '../fixtures/browser.ts'
import { Player } from '../fixtures/player.ts'
import { playUntil } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

// A browser trusts loopback as if it were HTTPS. Under another name, the same address is as bare as one on a LAN.
const host = 'hearts.test'

test('over plain HTTP, with no secure context, a table is made and played through a drop', async ({
  playwright,
  networks,
}) => {
  const args = [`--host-resolver-rules=MAP ${host} 127.0.0.1`, '--no-proxy-server']
  const browser = await playwright.chromium.launch({ executablePath: findBrowser(), args })
  const ada = new Player(await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' }), await networks(), 'Ada')
  const errors = []
  ada.page.on('pageerror', (error) => errors.push(error))
  await ada.page.goto(ada.network.url.replace('127.0.0.1', host))
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false)

  await ada.createTable()
  await ada.button(/^Copy/).click()
  await ada.button('Start match').click()
  await ada.button('Hint').click()
  await expect(ada.page.getByText('3 of 3 chosen')).toBeVisible()
  await ada.pass()
  ada.network.refuse()
  await expect(ada.overlay).toBeVisible()
  ada.network.heal()
  await expect(ada.overlay).toBeHidden()
  await playUntil(ada.standings, ada)
  expect(errors).toEqual([])
  await browser.close()
})
