import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { test } from '../fixtures/proxy.ts'
import { playUntil, startMatch } from '../fixtures/table.ts'
import { expect } from '../fixtures/test.ts'

test('an admin renames the club and changes a penalty, an open lobby follows, and the change is reverted', async ({
  newVisitor,
  ownServer,
}) => {
  const server = await ownServer()
  const { port } = server
  const admin = await Console.join(await newVisitor('Root', { port }), await server.adminLink())
  const ada = await newVisitor('Ada', { port })
  await ada.open()
  const { page } = admin
  await expect(page.getByRole('navigation').getByRole('link').first()).toContainText('Inbox')
  await admin.goTo('Settings')

  await expect(page.getByLabel('A match is played to')).toBeDisabled()
  await expect(page.getByLabel('A match is played to')).toHaveAccessibleDescription('Fixed by the settings file.')
  // A setting that has no words of its own shows its path.
  await expect(page.getByRole('main').getByText(/^\w+(\.\w+)+$/)).toHaveCount(0)
  await page.getByLabel('Name', { exact: true }).fill('Owls & <Larks>')
  await page.getByLabel('Welcome').fill('Thursdays at eight.')
  await page.getByLabel('Rules page').fill('1. Be kind.\n2. <b>Stay</b> to the end.')
  await page.getByRole('switch', { name: 'Hearts' }).uncheck()
  const deduction = page.getByRole('region', { name: 'Ranked' }).getByLabel('Rating deducted')
  await deduction.fill('20')
  await expect(page.getByText('leaving would be the cheaper way out')).toBeVisible()
  await deduction.fill('80')
  await expect(page.getByRole('region', { name: 'What it does' })).toContainText(
    'the fourth abandon in four days.−100 rating, banned for 10 min → −160 rating, banned for 10 min',
  )
  await expectAccessible(page, 'settings')
  await admin.act('Save', { Reason: 'Agreed on Thursday' })

  await expect(ada.link('Owls & <Larks>')).toBeVisible()
  await expect(ada.page).toHaveTitle('Owls & <Larks>')
  await expect(ada.page.getByText('Thursdays at eight.')).toBeVisible()
  await expect(ada.page.getByRole('heading', { level: 1 })).toContainText('Dou Dizhu')
  await expect(ada.page.getByRole('radio', { name: 'Hearts' })).toBeHidden()
  await expectAccessible(ada.page, 'a club of its own')
  await ada.link('Club rules').click()
  await expect(ada.page.getByText('2. <b>Stay</b> to the end.')).toBeVisible()
  await expectAccessible(ada.page, 'club rules')

  await page.getByRole('tab', { name: 'History' }).click()
  await expect(page.getByRole('row', { name: 'Agreed on Thursday' })).toContainText(
    'Rating deducted for an abandon: 50 → 80',
  )
  await expectAccessible(page, 'history of settings')
  await admin.act('Revert', { Reason: 'It was a mistake' })
  await expect(ada.link('Seatkeeper')).toBeVisible()
  await admin.goTo('Audit log')
  await expect(page.getByRole('row', { name: 'Reverted settings' })).toContainText('80 → 50')
})

test('maintenance that is planned on a phone, in Chinese, stops new matches and lets a running one end', async ({
  newVisitor,
  ownServer,
}) => {
  const server = await ownServer()
  const { port } = server
  const phone = { port, locale: 'zh-CN', timezoneId: 'Asia/Shanghai', viewport: { width: 360, height: 640 } }
  const admin = await Console.join(await newVisitor('Root', phone), await server.adminLink())
  const [ada, ben] = [await newVisitor('Ada', { port }), await newVisitor('Ben', { port })]
  await Promise.all([ada.open(), ben.open()])
  await startMatch(ada)
  await ben.createTable()

  await admin.open('/settings')
  await admin.page.getByRole('region', { name: '排位' }).getByRole('textbox', { name: '单次断线' }).fill('2')
  await expect(admin.page.getByRole('region', { name: '效果示例' })).toBeHidden()
  await admin.page.getByRole('region', { name: '排位' }).getByLabel('“单次断线”的单位').selectOption('s')
  await expect(admin.page.getByRole('region', { name: '效果示例' })).toContainText('第一条隧道就会失去座位')
  await expectAccessible(admin.page, 'settings')
  await admin.page.getByRole('tab', { name: '维护' }).click()
  const soon = new Date(Date.now() + 20 * 60_000).toLocaleString('sv', { timeZone: phone.timezoneId }).slice(0, 16)
  await admin.act('计划维护', { 开始时间: soon.replace(' ', 'T'), 给玩家的话: 'A new disk.', 原因: '服务器检修' })
  await expect(admin.page.getByRole('heading', { name: '已停开新比赛' })).toBeVisible()
  await expectAccessible(admin.page, 'maintenance')

  await expect(ben.page.getByText('Running matches go on. A new disk.')).toBeVisible()
  await ben.button('Start match').click()
  await expect(ben.page.getByText('No new match starts just now')).toBeVisible()
  await playUntil(ada.standings, ada)
  await ada.button('Back to lobby').click()
  await expect(ada.button('Quick play')).toBeDisabled()
  await expectAccessible(ada.page, 'lobby in maintenance')

  await admin.page.reload()
  await admin.act('结束维护', { 原因: '已完成' })
  await expect(ada.button('Quick play')).toBeEnabled()
  await ben.button('Start match').click()
  await expect(ben.cards).toHaveCount(13)
})
