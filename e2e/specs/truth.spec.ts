import { readFile } from 'node:fs/promises'
import { overviewApi, roomsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { password } from '../fixtures/player.ts'
import { test } from '../fixtures/proxy.ts'
import { gather, playUntil, startAtTurnOf, startMatch } from '../fixtures/table.ts'
import { briskSettings, expect } from '../fixtures/test.ts'

const staffOf = async (server) => StaffClient.join(server.url, await server.adminLink(), { name: 'Keeper', password })

test('Back in mid-match leads to a page that says whose turn it is, and the way to the table', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await ada.link('Leaderboard').click()
  await ada.link('Seatkeeper').click()
  await startMatch(ada, ben)
  await ada.pass()
  await ada.page.goBack()
  const bar = ada.page.getByRole('navigation', { name: 'Your match' })
  await expect(ada.heading('Leaderboard')).toBeVisible()
  await expect(bar).toContainText(/Waiting for Ben 0:\d\d/)
  await playUntil(bar.getByText(/Your turn 0:\d\d/), ben)
  await expectAccessible(ada.page, 'away from the match')
  await ada.link('Back to your match').click()
  await ada.play()
})

test('when the second tab closes, the first takes the seat back', async ({ newPlayer, newTab }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startAtTurnOf(ada, ben)
  const second = await newTab(ada)
  await expect(ada.heading('You are playing in another tab')).toBeVisible()
  await expect(second.turn).toBeVisible()
  await second.page.close({ runBeforeUnload: true })
  await ada.play()
})

test('a tab that stayed in the lobby takes the seat when the tab that followed an invitation closes', async ({
  newPlayer,
  newTab,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await ada.button('Create table').click()
  const second = await newTab(ben)
  await second.open(`/join/${await ada.page.locator('.invite .code').innerText()}`)
  await expect(ben.heading('You are playing in another tab')).toBeVisible()
  await second.page.close({ runBeforeUnload: true })
  await expect(ben.button('Leave table')).toBeVisible()
})

test.describe('in a long match', () => {
  test.use({
    settings: {
      ...briskSettings,
      standIn: { think: '10ms', after: '1s' },
      table: { nextHand: '200ms' },
      lobby: { targetScore: 100 },
    },
  })

  test('a recap of several hands is summed up by hand, shows every move, and stays dismissed', async ({
    newPlayer,
  }) => {
    const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
    await startMatch(ada, ben)
    ada.network.refuse()
    const inSecondHand = ben.page.locator('body', { has: ben.page.getByText('Hand 2', { exact: true }) })
    await playUntil(inSecondHand.locator(ben.turn), ben)
    ada.network.heal()
    await expect(ada.page.getByText(/14 moves in hand 1 · [123] moves? in hand 2/)).toBeVisible()
    await expectAccessible(ada.page, 'a long recap')
    await ada.button('Show all').click()
    await expect(ada.page.getByRole('region', { name: 'Hand 1' }).getByRole('img')).toHaveCount(16)
    await expectAccessible(ada.page, 'every move of a recap')
    await ada.page.keyboard.press('Escape')
    await ada.button('Got it').click()
    await ada.page.reload()
    await expect(ada.cards.first()).toBeVisible()
    await expect(ada.button('Got it')).toBeHidden()
  })
})

test('a seat is offered back only until its match ends', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  await ben.leave()
  await expect(ben.button('Take my seat back')).toBeVisible()
  await ada.handOver()
  for (const reloads of [false, true]) {
    if (reloads) await ben.page.reload()
    await expect(ben.page.getByText('That match has ended since')).toBeVisible()
    await expect(ben.button('Take my seat back')).toBeHidden()
  }
})

test('the overlay claims no stand-in at once, and at a paused table counts nothing down', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  ada.network.refuse()
  await expect(ada.overlay).toContainText('A stand-in plays once you have been away for 5 seconds.')
  ada.network.heal()
  await ada.button('Menu').click()
  await ada.button('Pause').click()
  await expect(ada.heading('Paused')).toBeVisible()
  ada.network.refuse()
  await expect(ada.overlay).toContainText('The table was paused when it was last heard from.')
  await expect(ada.overlay).not.toContainText('stand-in')
  await expect(ada.overlay.getByRole('timer')).toHaveCount(0)
})

test('after the device has slept, the countdown shows no more than the server gives', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  ada.network.refuse()
  await expect(ada.overlay.getByRole('timer')).toHaveText(/^1:5\d$/)
  // Asleep, only the wall clock moves.
  await ada.page.evaluate(() => {
    const now = Date.now.bind(Date)
    Date.now = () => now() + 60_000
  })
  await expect(ada.overlay.getByRole('timer')).toHaveText(/^0:[345]\d$/, { timeout: 10_000 })
})

test('a rematch that was offered during a drop is there on return and after a reload, until its host leaves', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  await Promise.all([ada.handOver(), ben.handOver()])
  await expect(ben.standings).toBeVisible()
  ben.network.refuse()
  await ada.button('Rematch').click()
  await expect(ada.button('Leave table')).toBeVisible()
  ben.network.heal()
  const offer = ben.page.getByText('Ada wants a rematch.')
  await expect(offer).toBeVisible()
  await ben.page.reload()
  await expect(offer).toBeVisible()
  await ada.button('Leave table').click()
  await expect(offer).toBeHidden()
})

test('an offer of a rematch goes when the rematch starts', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  await Promise.all([ada.handOver(), ben.handOver()])
  await ada.button('Rematch').click()
  const offer = ben.page.getByText('Ada wants a rematch.')
  await expect(offer).toBeVisible()
  await ada.button('Start match').click()
  await expect(offer).toBeHidden()
})

test('what staff said during a drop is shown on return, and stays dismissed', async ({ newPlayer, server }) => {
  const [ada, ben] = [await newPlayer('Announced'), await newPlayer('Ben')]
  const staff = await staffOf(server)
  await gather(ada, ben)
  ada.network.refuse()
  const [{ id }] = (await staff.call(roomsApi.list, { player: 'Announced' })).rows
  await staff.call(overviewApi.announce, { text: 'Closing at ten', reason: 'A test' })
  await staff.call(roomsApi.message, { id, text: 'Do start', reason: 'A test' })
  ada.network.heal()
  await expect(ada.page.getByText('Do start')).toBeVisible()
  await ada.page.locator('.banner', { hasText: 'Closing at ten' }).getByRole('button').click()
  await ada.page.reload()
  await expect(ada.page.getByText('Do start')).toBeVisible()
  await expect(ada.page.getByText('Closing at ten')).toBeHidden()
})

test('the console counts one reload as one drop, links to its row, and exports what it shows, in its zone', async ({
  newVisitor,
  ownServer,
}) => {
  // Nobody's clock may run out while the console is read.
  const server = await ownServer({ settings: { ...briskSettings, modes: { casual: { decision: '10m' } } } })
  const { port } = server
  const players = [await newVisitor('Ada', { port }), await newVisitor('Ben', { port })]
  const [ada, ben] = players
  await ada.open()
  await startMatch(ada, ben)
  await ada.page.reload()
  await ada.pass()

  const staff = await Console.join(
    await newVisitor('Root', { port, timezoneId: 'Asia/Kathmandu' }),
    await server.adminLink(),
  )
  const counts = staff.page.getByRole('region', { name: 'Drops, by reason' }).getByRole('link')
  await expect(counts).toHaveText(['0', '0', '0', '0', '1', '0', '0'])
  await expectAccessible(staff.page, 'drops by reason')
  await counts.nth(4).click()
  await expect(staff.page.getByRole('row')).toHaveCount(2)

  for (const player of players) {
    await player.leave()
    await expect(player.heading('You left the match')).toBeVisible()
  }
  await staff.open('/abandons?order=asc')
  await expect(staff.page.getByRole('row')).toHaveCount(3)
  const shown = await staff.page.getByRole('row').locator('time').allInnerTexts()
  for (const time of shown) expect(time).toContain('GMT+5:45')
  const names = await staff.page.getByRole('row').locator('bdi').allInnerTexts()
  const download = staff.page.waitForEvent('download')
  await staff.page.locator('a[download]').click()
  const [head, ...rows] = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n')
  expect(head).toMatch(/Time \(Asia\/Kath?mandu\)/)
  const clockIn = (text) => /\d\d:\d\d:\d\d/.exec(text)[0]
  expect(rows.map(clockIn)).toEqual(shown.map(clockIn))
  expect(rows.map((row) => row.split(',')[1])).toEqual(names.map((name) => `"${name}"`))
})
