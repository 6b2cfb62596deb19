import { tournamentsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { password } from '../fixtures/player.ts'
import { headlessRival } from '../fixtures/rivals.ts'
import { startMatch } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

// A server of their own, on which nobody lingers from other files.
test.use({ settings: { ...briskSettings, lobby: { ...briskSettings.lobby, onlineLinger: '5s' } } })

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true }

const region = ({ page }, name) => page.getByRole('region', { name, exact: true })
const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

test('the lobby shows who is here, the queue and a listed table, through a restart, in both languages', async ({
  newPlayer,
  server,
}) => {
  const [ines, jun] = [await newPlayer('Ines', phone), await newPlayer('小军', { ...phone, locale: 'zh-CN' })]
  const staff = await StaffClient.join(server.url, await server.adminLink(), { name: 'Greeter', password })
  const { id } = await staff.call(tournamentsApi.create, { name: 'Lobby Cup', reason: 'A test' })
  const rival = await headlessRival(server)
  await rival.client.request({ type: 'join_queue', mode: 'ranked' })
  await expect(ines.page.getByText('0 casual · 1 for rating')).toBeVisible()
  await expect(ines.page.getByText('Next tournament')).toBeVisible()
  for (const name of ['Quick play', 'Play with bots', 'Create table', 'Ranked']) {
    await expect(ines.button(name)).toBeInViewport({ ratio: 1 })
  }
  await expectAccessible(ines.page, 'an inhabited lobby')

  await ines.page.getByRole('radio', { name: 'Dou Dizhu' }).check()
  await expect(ines.page.getByText('0 casual · 0 for rating')).toBeVisible()
  await ines.createTable()
  await expect(ines.page.getByLabel('List this table in the lobby')).not.toBeChecked()
  await ines.page.getByLabel('List this table in the lobby').check()
  const listed = region(jun, '公开牌桌').getByRole('group', { name: 'Ines' })
  await expect(listed).toContainText('斗地主 · 已入座 1/3')
  await listed.scrollIntoViewIfNeeded()
  await expectAccessible(jun.page, 'an open table')

  rival.close()
  await staff.call(tournamentsApi.cancel, { id, reason: 'A test' })
  await server.kill()
  await server.start()
  await expect(region(jun, '当前在线').getByRole('link', { name: /^Rival/ })).toHaveCount(0)
  await expect(region(jun, '当前在线').getByRole('link', { name: 'Ines' })).toBeVisible()
  await press(listed, '入座')
  await expect(jun.page.getByLabel('在大厅公开这张牌桌')).toBeDisabled()
  await ines.button('Leave table').click()
  await jun.page.getByLabel('在大厅公开这张牌桌').uncheck()
  await expect(region(ines, 'Open tables').getByRole('group', { name: '小军' })).toBeHidden()

  await expect(region(ines, 'Online now').getByRole('link', { name: '小军' })).toBeVisible()
  await jun.link('偏好设置').click()
  await jun.page.getByLabel('隐身').check()
  await expect(region(ines, 'Online now').getByRole('link', { name: '小军' })).toBeHidden()
})

test('after a match one player invites another, who declines, accepts, and at last blocks them', async ({
  newPlayer,
}) => {
  const [kim, leo] = [await newPlayer('Kim'), await newPlayer('Leo', phone)]
  await startMatch(kim, leo)
  for (const player of [kim, leo]) await player.handOver()
  await kim.button('Invite or block').click()
  await expect(kim.button('Invite to a table')).toBeVisible()
  await expectAccessible(kim.page, 'the players of a result')
  await kim.button('Invite to a table').click()
  const state = region(kim, 'People you have played with').getByRole('group', { name: 'Leo' })
  await expect(state).toContainText('Invited')
  await expectAccessible(kim.page, 'a waiting room with an invitation')

  const invitation = leo.page.getByRole('group', { name: 'Invitation from Kim' })
  await expect(invitation).toContainText('Kim invites you to play Hearts.')
  await leo.button('Back to lobby').click()
  await leo.open('/leaderboard')
  await expect(invitation).toBeVisible()
  await expectAccessible(leo.page, 'an invitation')
  await press(invitation, 'Decline')
  await expect(state).toContainText('Declined')

  // The next one comes during a match, and waits for its end. It is then accepted from another waiting room.
  await kim.button('Leave table').click()
  await leo.link('Seatkeeper').click()
  await leo.button('Play with bots').click()
  await expect(leo.cards).toHaveCount(13)
  await kim.createTable()
  await press(state, 'Invite')
  await expect(leo.page.getByText('You can answer after this match.')).toBeVisible()
  await expect(invitation).toBeHidden()
  await leo.leave()
  await leo.button('Back to lobby').click()
  await leo.createTable()
  await press(invitation, 'Change tables')
  await expect(kim.page.getByRole('list', { name: 'Players' })).toContainText('Leo')
  await expect(invitation).toBeHidden()

  const code = await leo.page.locator('.invite .code').innerText()
  await leo.button('Leave table').click()
  await leo.button('Options for Kim').click()
  await leo.button('Block').click()
  await expect(leo.button('Unblock')).toBeVisible()
  await leo.open(`/join/${code}`)
  await expect(leo.page.getByText('No open table has that code.')).toBeVisible()
  await leo.open('/account')
  await expect(leo.page.getByText('You have blocked 1, of at most 200.')).toBeVisible()
  await region(leo, 'Blocked players').scrollIntoViewIfNeeded()
  await expectAccessible(leo.page, 'blocked players')
  await press(region(leo, 'Blocked players'), 'Unblock')
  await expect(leo.page.getByText('You have blocked 0')).toBeVisible()

  await leo.link('Seatkeeper').click()
  await region(leo, 'Online now').getByRole('link', { name: 'Kim' }).click()
  await expect(leo.button('Invite to a table')).toBeVisible()
  await expectAccessible(leo.page, 'a co-player’s page')
})

test.describe('on a poor line', () => {
  test.use({ settings: { heartbeat: { interval: '1s', timeout: '10s' } } })

  test('the lobby’s lists wait, and catch up when it is better', async ({ newPlayer }) => {
    const mia = await newPlayer('Mia')
    await expect(region(mia, 'Online now')).toBeVisible()
    mia.network.delay(700)
    await expect(mia.page.getByText('These lists wait until your line is better.')).toBeVisible()
    await newPlayer('Nadia')
    await expect(region(mia, 'Online now')).not.toContainText('Nadia')
    mia.network.heal()
    await expect(region(mia, 'Online now')).toContainText('Nadia')
  })
})

test('a lobby whose panel was lost in a drop has it once the line is back', async ({ newVisitor }) => {
  const ada = await newVisitor('Ada')
  await ada.page.route('**/LobbyOverview-*.js', (route) => route.abort(), { times: 1 })
  await Promise.all([ada.page.waitForEvent('requestfailed'), ada.open()])
  await expect(ada.button('Quick play')).toBeVisible()
  ada.network.refuse()
  await expect(ada.overlay).toBeVisible()
  ada.network.heal()
  await expect(ada.heading('Open tables')).toBeVisible()
})
