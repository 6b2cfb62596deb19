import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { test } from '../fixtures/proxy.ts'
import { startRankedMatch } from '../fixtures/table.ts'
import { briskSettings, expect } from '../fixtures/test.ts'

test.use({
  settings: {
    ...briskSettings,
    reconnect: { ladder: ['200ms', '500ms'] },
    modes: { casual: { decision: '2s', disconnection: '3s' }, ranked: { decision: '2m', disconnection: '6s' } },
    table: { aloneInMemory: '1s' },
  },
})

const gaveUp = ({ page }) => page.getByRole('alertdialog', { name: 'Could not reconnect' })

test('a page whose retries ran out comes back by itself when the server does', async ({ newPlayer, server }) => {
  const ada = await newPlayer('Ada')
  await ada.button('Play with bots').click()
  await expect(ada.passButton).toBeVisible()
  await server.kill()
  await expect(gaveUp(ada)).toContainText('This page keeps trying')
  await server.start()
  await expect(gaveUp(ada)).toBeHidden()
  await ada.pass()
})

test('a page that is loaded while the server cannot answer tries again by itself', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await ada.button('Play with bots').click()
  await expect(ada.passButton).toBeVisible()
  await ada.page.route('**/api/session', (route) => route.abort(), { times: 1 })
  // As in a new tab, which has no last view to show meanwhile.
  await ada.page.addInitScript(() => sessionStorage.clear())
  await ada.page.reload()
  await expect(ada.button('Try again')).toBeVisible()
  await ada.pass()
})

test('a match with bots has no clock, and waits for a player who closes the tab', async ({
  newPlayer,
  newTab,
  server,
}) => {
  const ada = await newPlayer('Ada', { timezoneId: 'Pacific/Chatham' })
  await ada.button('Play with bots').click()
  await ada.pass()
  await expect(ada.turn).toBeVisible()
  await expect(ada.page.getByTitle('Seconds left')).toHaveCount(0)
  const hand = await ada.hand()
  ada.network.refuse()
  await expect(ada.overlay).toContainText('Your match waits for you.')
  await expect(ada.overlay.getByRole('timer')).toHaveCount(0)
  await expect(gaveUp(ada)).toBeVisible()
  await ada.page.close()
  await server.stop()
  await server.start()

  const back = await newTab(ada)
  await expect(back.turn).toBeVisible()
  expect(await back.hand()).toEqual(hand)
  await back.button('Menu').click()
  await back.button('Leave match').click()
  await expect(back.page.getByRole('dialog')).toContainText('leaves no record')
  await back.page.getByRole('dialog').getByRole('button', { name: 'Leave match' }).click()
  await expect(back.button('Quick play')).toBeVisible()
  const standing = await (await back.page.request.get(`${back.network.url}/api/me/abandons`)).json()
  expect(standing.items).toEqual([])
})

test('with the clock turned on, a decision expires and the stand-in plays', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await ada.button('Play with bots').click()
  await ada.button('Menu').click()
  await ada.button('Turn the clock and stand-in on').click()
  await expect(ada.button('I’m back')).toBeVisible()
  await expectAccessible(ada.page, 'playing alone')
})

test('the proxy fails for longer than a ranked seat is held, with one page hidden: nobody loses a thing', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const players = await Promise.all(['Oda', 'Ola', 'Oli', 'Oto'].map((name) => newPlayer(name)))
  await startRankedMatch(...players)
  await players[3].page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expect(players[0].seatOf(players[3])).toContainText(/background|another app/i)
  for (const { network } of players) network.refuse()
  // It comes only after the countdown has run out.
  await expect(gaveUp(players[0])).toBeVisible()
  const staff = await Console.join(await newVisitor('Watcher'), await server.adminLink())
  await expect(staff.page.getByRole('region', { name: 'Server faults' })).toContainText('Network outage')

  for (const { network } of players) network.heal()
  for (const player of players) await player.pass()
  for (const { page, network } of players) {
    expect((await (await page.request.get(`${network.url}/api/me/abandons`)).json()).items).toEqual([])
  }
})
