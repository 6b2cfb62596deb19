import { settingsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { password } from '../fixtures/player.ts'
import { gather } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

// Raid mode and the inbox are the whole club's, so these have a server of their own.
test.use({ settings: { ...briskSettings, club: { name: 'Raided' } } })

const phone = { viewport: { width: 360, height: 640 } }
const notices = ({ page }) => page.getByRole('region', { name: /^(Notices|通知)$/ })

test('a troll is filtered, reported, muted by keyboard, and cannot simply come back', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const staff = await Console.join(await newVisitor('Volunteer'), await server.adminLink())
  const { page } = staff
  await staff.open('/inbox?tab=words')
  await page.getByLabel('Blocked words').fill('noob，scrub')
  await staff.act('Save', { Reason: 'Used as abuse' })
  await page.getByLabel('A sentence').fill('A classy scrub')
  await expect(page.getByText('Players would see: A classy *****')).toBeVisible()
  await expectAccessible(page, 'word filter')
  await page.getByRole('tab', { name: 'Saved replies' }).click()
  await staff.act('Add a reply', { Text: 'Thank you for telling us.', Reason: 'We often say this' })
  await expectAccessible(page, 'saved replies')

  const [ada, troll] = [await newPlayer('Ada', phone), await newPlayer('Troll', phone)]
  await gather(ada, troll)
  await troll.button('Chat').click()
  await troll.page.getByRole('textbox', { name: 'Message' }).fill('You noob')
  await troll.page.keyboard.press('Enter')
  await ada.button('Chat, 1 new message').click()
  await expect(ada.page.getByRole('log', { name: 'Messages' })).toHaveText('Troll You ****')
  await troll.page.getByText('Block or report a player').click()
  await ada.page.getByText('Block or report a player').click()
  for (const reporter of [troll, ada]) {
    await reporter.button('Report').click()
    await reporter.button('Send report').click()
    await expect(reporter.page.getByText('Your report has gone to the moderators.')).toBeVisible()
    await reporter.page.reload()
    await reporter.button('Leave table').click()
  }

  await page.getByRole('tab', { name: 'Reports 2' }).click()
  for (const [key, about] of [
    ['j', 'Troll'],
    ['k', 'Ada'],
    ['j', 'Troll'],
  ]) {
    await expect(page.getByRole('region', { name: /^Report about/ })).toBeVisible()
    await page.keyboard.press(key)
    await expect(page.getByRole('region', { name: `Report about ${about}` })).toBeVisible()
  }
  await expect(page.getByRole('region', { name: 'Chat at the table' })).toContainText('You noobThe table saw: You ****')
  await page.keyboard.press('t')
  await expect(page.getByRole('button', { name: 'Put it back' })).toBeVisible()
  await page.keyboard.press('a')
  await page.keyboard.press('r')
  await page.keyboard.press('End')
  await page.keyboard.type(' kind words')
  await expect(page.getByLabel('Your answer')).toHaveValue('Thank you for telling us. kind words')
  await page.keyboard.press('Escape')
  await expectAccessible(page, 'inbox keys')
  await page.keyboard.press('m')
  await page.keyboard.type('Insults')
  await page.keyboard.press('Control+Enter')

  await expect(notices(ada)).toContainText('Your report was dealt with')
  await ada.page.reload()
  await expect(notices(ada)).toContainText('Thank you for telling us.')
  await expect(notices(ada)).not.toContainText(/mute|Insults/i)
  await expectAccessible(ada.page, 'report dealt with')
  await ada.button('Got it').click()
  await expect(notices(ada)).toBeHidden()

  await expect(notices(troll)).toContainText('A moderator muted you')
  await troll.open('/account')
  await troll.button('Delete account').click()
  await troll.button('Delete for good').click()
  await expect(notices(troll)).toContainText(/This browser is muted.*Until/)
  await expect(notices(troll)).not.toContainText(/Troll|Insults/)
  await expectAccessible(troll.page, 'muted browser')
  await staff.open('/penalties?tab=browsers')
  await expect(page.getByRole('row', { name: /A deleted account/ })).toBeVisible()
  await expectAccessible(page, 'bound browsers')
  await staff.act('Free the browsers', { Reason: 'Served long enough' })
  await expect(notices(troll)).toBeHidden()

  const { request } = troll.page
  const first = await (await request.get(`${troll.network.url}/api/me`)).json()
  await request.post(`${troll.network.url}/api/logout`)
  await troll.page.reload()
  await expect(troll.button('Quick play')).toBeVisible()
  await staff.open(`/players/${first.id}?tab=related`)
  await expect(page.getByText('Same browser', { exact: true })).toHaveCount(1)
  for (const name of [first.name, 'Ada']) await page.getByRole('checkbox', { name, exact: true }).check()
  await expectAccessible(page, 'other accounts')
  await page.getByRole('button', { name: 'Sanction the chosen' }).click()
  await page.getByRole('dialog').getByLabel('Kind').selectOption('Suspension')
  await page.getByRole('textbox', { name: 'Reason' }).fill('Evasion')
  await page.keyboard.press('Control+Enter')
  await expect(ada.page.getByRole('alertdialog', { name: 'Your account is suspended' })).toBeVisible()
  await troll.page.reload()
  await expect(troll.page.getByRole('alertdialog', { name: 'This browser is suspended' })).toContainText('Until')
  await expectAccessible(troll.page, 'suspended browser')

  await staff.open('/players?tab=patterns')
  await expect(page.getByText('No pair stands out.')).toBeVisible()
  await expectAccessible(page, 'patterns')
})

test('on a phone in Chinese, raid mode and the matches before ranked are explained', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const chinese = { ...phone, locale: 'zh-CN' }
  const newcomer = await newPlayer('新来的', chinese)
  const staff = await Console.join(await newVisitor('值班', { locale: 'zh-CN' }), await server.adminLink())
  await staff.page.setViewportSize(phone.viewport)
  await staff.act('防护模式', { 原因: '刷屏' }, staff.page.getByRole('banner'))
  await expect(staff.page.getByText(/防护模式已开启，至/)).toBeVisible()
  await expectAccessible(staff.page, 'raid mode')
  await expect(notices(newcomer)).toContainText(/新账号需要稍等.*\d:\d\d/)
  await expectAccessible(newcomer.page, 'held by raid mode')
  await staff.act('结束防护模式', { 原因: '平息了' })
  await expect(notices(newcomer)).toBeHidden()

  const admin = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
  await admin.call(settingsApi.change, { changes: { 'lobby.matchesBeforeRanked': 3 }, reason: 'A test' })
  await newcomer.register()
  await newcomer.button('排位赛').click()
  await expect(newcomer.page.getByText('再完成 3 场比赛即可参加排位赛。')).toBeVisible()
  await expect(newcomer.button('开始匹配')).toBeDisabled()
  await expectAccessible(newcomer.page, 'matches before ranked')
})
