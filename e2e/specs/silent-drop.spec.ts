import { playUntil, startAtTurnOf } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

const watched = process.env.SHOW_DROP === 'true'

// The heartbeat, the stand-in's wait and the countdown are the real ones.
test.use({
  settings: { standIn: { think: watched ? '900ms' : '10ms' } },
})

test('packets vanish with no close; the stand-in plays, and the player returns to a recap', async ({ newPlayer }) => {
  const window = { viewport: { width: 640, height: 760 }, reducedMotion: watched ? 'no-preference' : 'reduce' } as const
  const [ada, ben] = [await newPlayer('Ada', window), await newPlayer('Ben', window)]
  if (watched) await Promise.all([ada.moveWindowTo(0), ben.moveWindowTo(660)])
  await startAtTurnOf(ada, ben)
  const handBefore = await ada.hand()
  await ada.turn.focus()

  ada.network.blackHole()
  const cutAt = await ada.page.evaluate(() => performance.now())
  await expect(ada.overlay).toBeVisible()
  const shownAt = await ada.page.evaluate(() => performance.getEntriesByName('overlay')[0].startTime)
  expect(shownAt - cutAt).toBeLessThan(11_000)
  await expect(ada.overlay.getByRole('timer')).toHaveText(/^1:(4\d|50)$/)
  await expect(ada.overlay.getByRole('progressbar')).toHaveAttribute('aria-valuetext', '1/3 Connecting')
  await expect(ada.button('Reconnect now')).toBeFocused()
  await expect(ada.overlay).toContainText(/Attempt [2-9]/)

  await expect(ben.seatOf(ada)).toContainText('Away: stand-in')
  const playedForAda = watched ? 3 : 2
  for (let trick = 0; trick < playedForAda; trick++) await ben.play()
  await expect(ben.turn).toBeVisible()

  ada.network.heal()
  await expect(ada.overlay).toBeHidden()
  await expect(ada.page.getByText('Reconnected.')).toBeVisible()
  await expect(ben.seatOf(ada)).not.toContainText('Away')
  expect(await ada.overlaysShown()).toBe(1)
  await expect(ada.cards.and(ada.page.locator(':focus'))).toHaveCount(1)

  const lost = handBefore.length - (await ada.hand()).length
  expect(lost).toBeGreaterThanOrEqual(playedForAda)
  await expect(ada.page.getByText('the stand-in played for you').getByRole('img')).toHaveCount(lost)

  await playUntil(ada.turn, ben)
  if (watched) await playUntil(ada.nextHandButton, ada, ben)
})
