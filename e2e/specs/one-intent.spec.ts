import { playUntil, startMatch } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

/** Against bots the turn comes back at once, as it does after taking a trick, with another card where the last one was. */
async function onTurnAgainstBots(player) {
  await player.button('Play with bots').click()
  await player.pass()
  await expect(player.turn).toBeVisible()
}

test('the second click of a double click plays no card, whatever has come under it', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await onTurnAgainstBots(ada)
  await ada.play()
  await expect(ada.turn).toBeVisible()
  const hand = await ada.hand()
  const { x, y } = await ada.turn.boundingBox()
  await ada.page.mouse.move(x + 8, y + 30)
  await ada.page.mouse.down({ clickCount: 2 })
  await ada.page.mouse.up({ clickCount: 2 })
  expect(await ada.hand()).toEqual(hand)
  await ada.page.mouse.click(x + 8, y + 30)
  await expect(ada.cards).toHaveCount(hand.length - 1)
})

test('a double click chooses a card to pass and leaves it chosen, and opens a menu and leaves it open', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Ada')
  await ada.button('Play with bots').dblclick()
  await ada.cards.last().dblclick()
  await expect(ada.page.getByText('1 of 3 chosen')).toBeVisible()
  await ada.button('Menu').dblclick()
  await expect(ada.page.getByRole('dialog', { name: 'Menu' })).toBeVisible()
})

test('a held key plays one card', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await onTurnAgainstBots(ada)
  await ada.turn.focus()
  await ada.page.keyboard.down('Enter')
  await expect(ada.cards).toHaveCount(12)
  await expect(ada.choosable.and(ada.page.locator(':focus'))).toHaveCount(1)
  await ada.page.keyboard.down('Enter')
  expect(await ada.hand()).toHaveLength(12)
})

test('a reader of the chat keeps their place, focus and half-typed line through new lines, a drop and the result', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada', { viewport: { width: 1100, height: 520 } }), await newPlayer('Ben')]
  await startMatch(ada, ben)
  const [box, log] = [
    ({ page }) => page.getByRole('textbox', { name: 'Message' }),
    ada.page.getByRole('log', { name: /chat|lines|messages/i }).last(),
  ]
  async function say(text) {
    await box(ben).fill(text)
    await box(ben).press('Enter')
    await expect(log).toContainText(text)
  }
  for (const player of [ada, ben]) await player.button(/^Chat/).click()
  for (let line = 0; line < 8; line++) await say(`Line ${line} ${'goes on and '.repeat(12)}ends`)
  await expect.poll(() => log.evaluate((element) => element.scrollTop)).toBeGreaterThan(50)
  await log.evaluate(
    (element) =>
      new Promise((scrolled) => {
        element.addEventListener('scroll', () => element.scrollTop === 20 && scrolled(null))
        element.scrollTo(0, 20)
      }),
  )
  await box(ada).fill('Half a thou')

  await say('Something new')
  ada.network.refuse()
  await expect(ada.overlay).toBeVisible()
  ada.network.heal()
  await expect(ada.overlay).toBeHidden()
  await expect(box(ada)).toBeFocused()
  await ben.button('Close').click()
  await playUntil(ada.standings, ada, ben)
  await expect(box(ada)).toHaveValue('Half a thou')
  expect(await log.evaluate((element) => element.scrollTop)).toBe(20)
})
