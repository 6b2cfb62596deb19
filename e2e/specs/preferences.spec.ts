import { expectAccessible } from '../fixtures/accessibility.ts'
import { password } from '../fixtures/player.ts'
import { startAtTurnOf } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

test.use({ settings: { ...briskSettings, modes: { casual: { decision: '10m' } }, table: { nextHand: '10m' } } })

const radio = ({ page }, group, name) => page.getByRole('group', { name: group }).getByRole('radio', { name })
const rootOf = ({ page }) => page.locator('html')
const inkOf = (face) => face.first().evaluate((svg) => getComputedStyle(svg).color)

/** Of the page's words against the lightest part of the cloth. */
function contrastOnCloth({ page }) {
  return page.evaluate(() => {
    const luminance = (name) => {
      const hex = getComputedStyle(document.documentElement).getPropertyValue(name)
      const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
      const [red, green, blue] = channels.map((each) => ((each + 0.055) / 1.055) ** 2.4)
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
    const ratio = (words, ground) => (luminance(words) + 0.05) / (luminance(ground) + 0.05)
    return Math.min(
      ratio('--text', '--felt-centre'),
      ratio('--text-soft', '--felt-shade'),
      ratio('--gold', '--felt-deep'),
    )
  })
}

test('preferences show at once, reach another tab, survive registering and follow a login', async ({
  newPlayer,
  newTab,
  newVisitor,
}) => {
  const ada = await newPlayer('Particular')
  const tab = await newTab(ada)
  await expect(tab.button('Quick play')).toBeVisible()
  await ada.link('Preferences').click()
  const ink = (suit) => inkOf(ada.page.locator(`.preview .suit-${suit}`))
  expect(await ink('D')).toBe(await ink('H'))
  await expectAccessible(ada.page, 'preferences')

  for (const cloth of ['Green', 'Wine', 'Slate', 'Blue']) {
    await radio(ada, 'Cloth', cloth).check()
    expect(await contrastOnCloth(ada), cloth).toBeGreaterThanOrEqual(4.5)
  }
  await radio(ada, 'Card backs', 'Gold').check()
  await ada.page.getByLabel('Four colours').check()
  await ada.page.getByLabel('Large faces').check()
  expect(new Set(await Promise.all(['C', 'D', 'S', 'H'].map(ink))).size).toBe(4)
  await expect(ada.page.locator('.preview text.large')).toHaveCount(6)
  await expectAccessible(ada.page, 'preferences-changed')
  await expect(rootOf(tab)).toHaveAttribute('data-four-colours', 'true')
  await expect(rootOf(tab)).toHaveAttribute('data-cloth', 'blue')

  await ada.register()
  const other = await newVisitor('Particular', { ...phone, locale: 'zh-CN' })
  await other.open('/login')
  await other.enter(password)
  await expect(rootOf(other)).toHaveAttribute('data-cloth', 'blue')

  await test.step('the first thing drawn after a load is already on their cloth', async () => {
    await other.page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('main'))
          performance.mark('drawn', { detail: document.documentElement.dataset.cloth })
      }).observe(document, { childList: true, subtree: true })
    })
    await other.open('/preferences')
    await expect(radio(other, '牌背', '金色')).toBeChecked()
    const cloths = await other.page.evaluate(() => performance.getEntriesByName('drawn').map(({ detail }) => detail))
    expect(new Set(cloths)).toEqual(new Set(['blue']))
    await expectAccessible(other.page, 'preferences')
  })
})

test('in mid-match the hand is sorted anew, a click waits to be confirmed, and a change outlasts a failed save and a reload', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Ada')
  const { page } = ada
  const sent = []
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => sent.push(String(payload))))
  await page.reload()
  await ada.button('Play with bots').click()
  await ada.pass()
  await expect(ada.turn).toBeVisible()

  await ada.button('Menu').click()
  await ada.button('Preferences').click()
  await page.getByLabel('Sort my hand').selectOption('By rank')
  await page.getByLabel('From left to right').selectOption('High to low')
  await page.getByLabel('To play a card').selectOption('Two taps or clicks')
  await page.getByLabel('Large faces').check()
  await radio(ada, 'Pace', 'Slow').check()
  await expect.poll(() => sent.join(), 'the table takes the pace for its bots').toContain('"paced"')
  await expectAccessible(page, 'preferences-dialog')

  await page.route('**/api/me/preferences', (route) => route.abort())
  await radio(ada, 'Cloth', 'Wine').check()
  await page.reload()
  await expect(rootOf(ada)).toHaveAttribute('data-cloth', 'red')
  await page.unroute('**/api/me/preferences')
  const stored = async () => (await (await page.request.get(`${ada.network.url}/api/me`)).json()).preferences
  await expect.poll(stored).toMatchObject({ cloth: 'red', pace: 'slow', confirm: 'always' })

  const ranks = (await ada.hand()).map((card) => 'AKQJT98765432'.indexOf(card[0]))
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b))
  await ada.turn.click()
  await expect(page.getByText('Tap again to play it')).toBeVisible()
  await expectAccessible(page, 'table-on-wine')
  await ada.turn.click()
  await expect(ada.cards).toHaveCount(12)
  await ada.turn.dblclick()
  await expect(ada.cards).toHaveCount(11)
})

test('with one tap chosen, one tap plays', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', phone)
  await ada.link('Preferences').tap()
  await ada.page.getByLabel('To play a card').selectOption('One tap or click')
  await ada.link('Seatkeeper').tap()
  await startAtTurnOf(ada)
  await ada.turn.tap()
  await expect(ada.cards).toHaveCount(12)
})
