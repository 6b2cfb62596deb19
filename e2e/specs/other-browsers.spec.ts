import { briskSettings, expect, test } from '../fixtures/test.ts'
import { otherBrowsers } from '../hosts/other-browsers.ts'

test.use({
  settings: { ...briskSettings, standIn: { think: '10ms', after: '1s' }, modes: { casual: { decision: '2m' } } },
})

for (const [name, launch] of Object.entries(otherBrowsers)) {
  test(`in ${name} a friend joins, plays, goes through a tunnel, returns to a recap, and reloads`, async ({
    newPlayer,
    networks,
  }) => {
    test.skip(!launch && process.env.CI !== 'true', `${name} is not installed`)
    const [ada, network, browser] = [await newPlayer('Ada'), await networks(), await launch()]
    const count = (selector) => browser.evaluate(`document.querySelectorAll(${JSON.stringify(selector)}).length`)
    const shows = (text) => expect.poll(() => browser.evaluate('document.body.innerText')).toContain(text)

    /** Near its top left corner, which is all that shows of a card in a fan. */
    async function click(selector, text = '') {
      const corner = `(() => {
        const found = [...document.querySelectorAll(${JSON.stringify(selector)})].findLast((each) => each.textContent.includes(${JSON.stringify(text)}))
        if (!found || found.getAnimations({ subtree: true }).length > 0) return null
        found.scrollIntoView({ block: 'nearest' })
        const { x, y, height } = found.getBoundingClientRect()
        return [Math.round(x + 12), Math.round(y + height / 2)]
      })()`
      let point
      await expect.poll(async () => (point = await browser.evaluate(corner))).toBeTruthy()
      await browser.click(...point)
    }

    try {
      await browser.open(`${network.url}/join/${await ada.createTable()}`)
      await click('button', 'I’m ready')
      await ada.button('Start match').click()
      for (const chosen of [1, 2, 3]) {
        await click('[data-card][aria-pressed="false"]')
        await shows(`${chosen} of 3 chosen`)
      }
      await click('button', 'Pass cards')
      await ada.pass()
      const turn = '[data-card][aria-disabled="false"]:not([aria-pressed])'
      await expect.poll(() => ada.moveIfAsked().then(() => count(turn))).toBeGreaterThan(0)
      await click(turn)
      await expect.poll(() => count('[data-card]')).toBe(12)

      network.blackHole()
      await shows('Connection lost')
      await ada.play()
      await ada.play()
      await ada.play()
      await expect(ada.turn).toBeVisible()
      network.letNewThrough()
      await shows('the stand-in played for you')
      // The recap shows before the catch-up is over.
      await expect.poll(() => count('[role="alertdialog"]')).toBe(0)
      const cards = await count('[data-card]')
      expect(cards).toBeLessThan(12)
      await browser.open(network.url)
      await expect.poll(() => count('[data-card]')).toBe(cards)
    } finally {
      await browser.close()
    }
  })
}
