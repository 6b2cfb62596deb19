import type { Locator } from '@playwright/test'
import { expectAccessible } from '../fixtures/accessibility.ts'
import type { Player } from '../fixtures/player.ts'
import { startAtTurnOf, startMatch } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

async function tabTo({ page }: Player, target: Locator) {
  await expect(target).toBeVisible()
  while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab')
}

test('a hand is played by keyboard alone, and a screen reader is told of plays and turns', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  const { keyboard } = ada.page
  await tabTo(ada, ada.button('Play with bots'))
  await keyboard.press('Enter')

  await tabTo(ada, ada.cards.first())
  for (const key of ['Enter', 'ArrowRight', 'Space', 'End', 'Enter']) await keyboard.press(key)
  await expect(ada.page.getByRole('button', { pressed: true })).toHaveCount(3)
  await tabTo(ada, ada.passButton)
  await keyboard.press('Enter')

  for (let held = 13; held > 0; held--) {
    await expect(ada.cards).toHaveCount(held)
    await expect(ada.choosable.and(ada.page.locator(':focus'))).toHaveCount(1)
    await expect(ada.page.getByRole('log').locator('p').last()).toContainText('Your turn')
    if (held === 12) await expect(ada.page.getByRole('log')).toContainText(/2 of clubs.*took the trick, with 0 points/)
    await keyboard.press('Enter')
  }
  await expect(ada.page.getByRole('heading', { level: 1 })).toBeFocused()
  await expect(ada.standings).toBeVisible()
})

for (const [held, viewport] of Object.entries({
  upright: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
})) {
  test(`on a 360-pixel phone held ${held}, one tap raises a card and a second plays it`, async ({ newPlayer }) => {
    const ada = await newPlayer('Ada', { viewport, hasTouch: true, isMobile: true })
    await ada.button('Play with bots').tap()
    await expect(ada.cards).toHaveCount(13)

    const hand = await ada.hand()
    for (const card of hand) {
      await expect(ada.card(card)).toBeInViewport({ ratio: 0.99 })
      expect((await ada.card(card).boundingBox())?.width).toBeGreaterThanOrEqual(44)
      await ada.card(card).tap()
      await expect(ada.page.getByRole('button', { pressed: true })).toHaveAttribute('data-card', card)
      await ada.card(card).tap()
    }
    for (const card of hand.slice(0, 3)) await ada.card(card).tap()
    await ada.passButton.tap()

    const card = (await ada.turn.getAttribute('data-card')) ?? ''
    const box = await ada.card(card).boundingBox()
    const tap = () => ada.page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 30)
    await tap()
    await expect(ada.page.getByText('Tap again to play it')).toBeVisible()
    await expect(ada.cards).toHaveCount(13)
    await tap()
    await expect(ada.card(card)).toBeHidden()
    await expect(ada.cards).toHaveCount(12)
  })
}

test('a card that cannot be played says why, and stays in the hand', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await ada.button('Play with bots').click()
  await ada.pass()
  const barred = ada.cards.and(ada.page.locator('[aria-disabled="true"]')).first()
  // A player with no clubs and no points may throw anything on the first trick.
  await expect(ada.turn).toBeVisible()
  while (!(await barred.isVisible())) {
    await ada.play()
    await expect(ada.turn).toBeVisible()
  }

  const hand = await ada.hand()
  await barred.click({ force: true })
  await expect(ada.page.getByRole('alert')).toHaveText(/follow the suit|two of clubs opens|first trick|are broken/)
  expect(await ada.hand()).toEqual(hand)
})

test('a turn chimes until the sound is muted, and the table keeps the screen awake', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await ada.page.evaluate(() => {
    OscillatorNode.prototype.start = function (when) {
      performance.mark('tone')
      this.addEventListener('ended', () => performance.mark('heard'))
      Object.assign(window, { audio: this.context })
      AudioScheduledSourceNode.prototype.start.call(this, when)
    }
    navigator.wakeLock.request = () => new Promise(() => performance.mark('awake'))
  })
  const count = (mark: string) => ada.page.evaluate((name) => performance.getEntriesByName(name).length, mark)
  await startAtTurnOf(ada)
  await expect.poll(() => count('tone')).toBeGreaterThan(0)
  expect(await count('awake')).toBe(1)

  const audioState = () => ada.page.evaluate('audio.state')
  await expect.poll(() => count('heard')).toBeGreaterThan(0)
  await expect.poll(audioState, 'the audio rests between chimes').toBe('suspended')
  const heard = await count('heard')
  await ada.play()
  await expect.poll(() => count('heard'), 'and wakes for the next').toBeGreaterThan(heard)

  // After a call, a phone lets only a tap resume the audio.
  await expect.poll(audioState).toBe('suspended')
  await ada.page.evaluate(`audio.resume = function () {
    return window.event?.type === 'click' ? AudioContext.prototype.resume.call(this) : new Promise(() => {})
  }; undefined`)
  const beforeCall = await count('tone')
  await ada.play()
  await expect.poll(() => count('tone')).toBeGreaterThan(beforeCall)
  expect(await count('heard')).toBe(beforeCall)
  await ada.page.mouse.click(1, 1)
  await expect.poll(() => count('heard'), 'a tap frees the waiting chime').toBeGreaterThan(beforeCall)

  await ada.button('Mute sound').click()
  const tones = await count('tone')
  await ada.play()
  await expect(ada.turn).toBeVisible()
  await expect(ada.page).toHaveTitle(/Your turn/)
  expect(await count('tone')).toBe(tones)
  expect(await ada.page.evaluate(() => document.getAnimations().length), 'reduced motion').toBe(0)
  await ada.page.reload()
  await expect(ada.button('Turn sound on')).toBeVisible()
})

test('a clock’s ring moves only when its digits do', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await startMatch(ada)
  const clock = ada.seatOf(ada).locator('.portrait')
  const seconds = clock.getByTitle('Seconds left')
  await expect(seconds).not.toHaveText(await seconds.innerText())
  const [ring, digits] = await clock.evaluate((portrait) => [
    Number(portrait.style.getPropertyValue('--left')),
    Number(portrait.querySelector('.seconds').textContent),
  ])
  expect(ring).toBe(digits / 30)
})

test('the language comes from the browser, and a choice outlasts a reload', async ({ newPlayer }) => {
  const ming = await newPlayer('小明', { locale: 'zh-CN' })
  await expect(ming.page.locator('html')).toHaveAttribute('lang', 'zh-Hans')
  await expect(ming.button('快速开始')).toBeVisible()
  await ming.button('English').click()
  await ming.page.reload()
  await expect(ming.button('Quick play')).toBeVisible()
  await expect(ming.page.locator('html')).toHaveAttribute('lang', 'en')
})

test('on a small phone, either way up, the chat leaves the whole hand and every tool within reach', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  await ada.button('Chat').click()
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await ada.page.setViewportSize(viewport)
    for (const card of await ada.cards.all()) {
      await expect(card).toBeInViewport({ ratio: 0.99 })
      await expect.poll(async () => (await card.boundingBox()).width).toBeGreaterThanOrEqual(24)
    }
    for (const name of ['Score sheet', 'Menu', 'Send', 'Good luck']) await expect(ada.button(name)).toBeInViewport()
    await expectAccessible(ada.page, `chat at ${viewport.width}`)
  }
})
