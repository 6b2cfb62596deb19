import { tournamentsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { password } from '../fixtures/player.ts'
import { headlessRival } from '../fixtures/rivals.ts'
import { gather, playUntil } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

test.use({
  settings: {
    ...briskSettings,
    tournaments: { break: '0s' },
    modes: { casual: { decision: '10m' }, tournament: { decision: '10m' } },
  },
})

const watching = ({ page }, count) => page.getByRole('img', { name: `${count} watching` })
const shot = ({ page }, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) })

test('a host opens the table, and an onlooker follows it from the lobby, through a cut, to the result', async ({
  newPlayer,
}) => {
  const [ada, fan] = [await newPlayer('Ada'), await newPlayer('Fan', { viewport: { width: 360, height: 640 } })]
  const frames = []
  fan.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)))
  const code = await gather(ada)
  await expect(ada.page.getByLabel('Let others watch')).not.toBeChecked()
  await ada.page.getByLabel('Let others watch').check()
  await ada.button('Start match').click()

  const row = fan.page.getByRole('listitem').filter({ hasText: 'Ada' })
  await row.scrollIntoViewIfNeeded()
  await expectAccessible(fan.page, 'the lobby with a live table')
  await shot(fan, 'lobby')
  await row.getByRole('link', { name: 'Watch' }).click()
  await expect(watching(ada, 1)).toBeVisible()
  await expect(fan.seatOf(ada)).toBeVisible()
  await expect(fan.cards).toHaveCount(0)

  await fan.button('Chat').click()
  await fan.page.getByRole('textbox', { name: 'Message' }).fill('Lead a spade')
  await fan.button('Send').click()
  await expect(fan.page.getByRole('log', { name: 'Messages' })).toContainText('Lead a spade')
  expect(await fan.page.evaluate(() => document.documentElement.scrollHeight)).toBe(640)
  await shot(fan, 'chat')
  await fan.button('Chat').click()

  await ada.pass()
  await ada.play()
  fan.network.refuse()
  await expect(fan.overlay).toBeVisible()
  await ada.play()
  await expect(ada.turn).toBeVisible()
  fan.network.heal()
  await expect(fan.overlay).toBeHidden()
  await expect(async () => expect(await fan.trick()).toEqual(await ada.trick())).toPass({ timeout: 60_000 })
  await expectAccessible(fan.page, 'watching')
  await shot(fan, 'watching')
  await shot(ada, 'watched')

  const told = [...frames, await fan.page.content()].join()
  expect(told).toContain('"onlooker"')
  for (const secret of [code, ...(await ada.hand()).map((card) => `"${card}"`)]) expect(told).not.toContain(secret)
  await expect(ada.page.getByText('Lead a spade')).toBeHidden()

  await playUntil(ada.standings, ada)
  await expect(fan.standings).toBeVisible()
  await shot(fan, 'result')
  await fan.page.reload()
  await expect(fan.standings).toBeVisible()
  await fan.link('Back to lobby').click()
  await expect(fan.button('Quick play')).toBeVisible()
  await expect(row).toBeHidden()
})

test('an onlooker comes by a profile, and is told when the host closes the table', async ({ newPlayer }) => {
  const [ben, fan] = [await newPlayer('Ben'), await newPlayer('Fan')]
  await ben.link('Profile').click()
  await fan.open(await ben.link('Your page as others see it').getAttribute('href'))
  await expect(fan.page.getByText('Not at a table that can be watched.')).toBeVisible()
  await ben.open()
  await ben.button('Play with bots').click()
  async function choose(label) {
    await ben.button('Menu').click()
    await ben.button(label).click()
  }
  await choose('Let others watch')
  await expect(fan.link('Watch')).toBeVisible()
  await expectAccessible(fan.page, 'a player’s page')
  await shot(fan, 'profile')
  await fan.link('Watch').click()
  await expect(watching(ben, 1)).toBeVisible()

  await choose('Stop others watching')
  await expect(fan.page.getByText('its host does not let others watch')).toBeVisible()
  await expect(watching(ben, 1)).toBeHidden()
  await choose('Let others watch')
  await ben.button('Menu').click()
  await expect(ben.button('Stop others watching')).toBeVisible()
  await fan.button('Try again').click()
  await expect(fan.seatOf(ben)).toBeVisible()

  await fan.open('/watch/no-such-table')
  await expect(fan.page.getByText('There is no such table')).toBeVisible()
})

test('a projector follows a tournament by itself, and the standings lead to each heat', async ({
  newPlayer,
  server,
}) => {
  const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'Director', password })
  const { id } = await staff.call(tournamentsApi.create, { name: 'Hall Cup', reason: 'A test' })
  const [hall, fan] = [await newPlayer('Hall', { viewport: { width: 1920, height: 1080 } }), await newPlayer('Fan')]
  for (const visitor of [hall, fan]) await visitor.open(`/tournaments/${id}`)
  await hall.link('Projector view').click()
  const rivals = await Promise.all(Array.from({ length: 8 }, () => headlessRival(server)))
  for (const { login } of rivals) {
    const headers = { cookie: login.cookie, 'content-type': 'application/json' }
    await fetch(`${server.url}/api/tournaments/${id}/entry`, { method: 'POST', headers, body: '{"entered":true}' })
  }
  await expect(hall.page.getByText('8 entrants')).toBeVisible()
  await shot(hall, 'sign-up')

  await staff.call(tournamentsApi.start, { id, reason: 'A test' })
  const tables = hall.page.locator('.projector .scene')
  await expect(tables).toHaveCount(2)
  await fan.page.getByRole('region', { name: 'Round 1, table 2' }).getByRole('link', { name: 'Watch' }).click()
  await expect(watching(fan, 2)).toBeVisible()
  await expectAccessible(hall.page, 'the projector')
  await shot(hall, 'heats')
  expect(await hall.page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080)

  for (const rival of rivals) rival.client.act({ type: 'autoplay', on: true })
  await expect(hall.page.getByRole('region', { name: 'Final' })).toContainText('Playing')
  await expect(tables).toHaveCount(1)
  await shot(hall, 'final')
  for (const rival of rivals) rival.playOn()
  await expect(hall.heading(/^Winner: Rival/)).toBeVisible()
  await expect(hall.page.locator('.last-hand')).toContainText('Total')
  await shot(hall, 'winner')
  for (const rival of rivals) rival.close()
})
