import { Console } from '../fixtures/console.ts'
import { threeOpponents } from '../fixtures/rivals.ts'
import { startAtTurnOf } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

test.use({
  settings: {
    heartbeat: { interval: '1s', timeout: '10s' },
    standIn: { think: '10ms' },
    modes: { ranked: { decision: '2m', disconnection: '5s' } },
    console: { demo: true },
  },
})

const signOf = (player) => player.seatOf(player).locator('[data-quality]')

test('a poor line is shown on the seat and in the console, and then on the timeline of its abandon', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const [ada, browser] = await Promise.all([newPlayer('Ada'), newVisitor('Mo')])
  const [printedLink] = /http\S+\/admin\/join#\S+/.exec(server.output) ?? []
  const mo = await Console.join(browser, printedLink)
  const opponents = await threeOpponents(server)
  try {
    await ada.button('Seat me in ranked').click()
    await expect(signOf(ada)).toHaveAttribute('data-transport', 'websocket')
    ada.network.delay(700)
    await expect(signOf(ada)).toHaveAttribute('data-quality', 'poor')
    await mo.open(`/rooms/${opponents[0].snapshot.place.table}`)
    await expect(mo.page.getByText('Poor line, by WebSocket').first()).toBeVisible()

    ada.network.blackHole()
    await opponents[0].until(({ place }) => place.view?.board.seats.some((seat) => seat.presence.kind === 'abandoned'))
    ada.network.heal()
    await mo.page.goto(browser.network.url + (await ada.link('See its timeline in the console').getAttribute('href')))
    await expect(mo.page.getByRole('region', { name: 'Step by step' })).toContainText(
      'last reported: Poor line, by WebSocket',
    )
  } finally {
    for (const opponent of opponents) opponent.close()
  }
})

test('in the lab’s lift the player is warned once, the line dies, and “Heal” brings it back', async ({ newPlayer }) => {
  const ada = await newPlayer('Adaline')
  await ada.page.evaluate(() => {
    const warnings = new Set()
    Object.assign(window, { warnings })
    new MutationObserver(() => {
      for (const toast of document.querySelectorAll('.toast'))
        if (/is poor/.test(toast.textContent)) warnings.add(toast)
    }).observe(document.body, { childList: true, subtree: true })
  })
  await startAtTurnOf(ada)
  await ada.button('Menu').click()
  await ada.button('Network lab').click()
  await ada.button('Lift').click()
  const plot = ada.page.getByRole('img', { name: /^Round trips and grades.*Poor line/ })
  await expect(plot.locator('.poor').first()).toBeVisible()
  await expect(ada.overlay).toBeVisible()

  await ada.button('Heal').click()
  await expect(ada.overlay).toBeHidden()
  expect(await ada.page.evaluate('warnings.size')).toBe(1)
})
