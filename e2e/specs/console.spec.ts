import { readFile } from 'node:fs/promises'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { threeOpponents } from '../fixtures/rivals.ts'
import { expect, test } from '../fixtures/test.ts'

test.use({
  settings: {
    heartbeat: { interval: '1s', timeout: '3s' },
    standIn: { after: '1s', think: '300ms' },
    modes: { ranked: { decision: '2m', disconnection: '5s' } },
    console: { demo: true, statisticsEvery: '1s' },
  },
})

let opponents = []
test.afterEach(() => {
  for (const opponent of opponents.splice(0)) opponent.close()
})

async function seatInRanked(player, server) {
  opponents = await threeOpponents(server)
  await player.button('Seat me in ranked').click()
  await expect(player.cards).toHaveCount(13)
}

async function expectLoadedAndAccessible({ page }, heading) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading)
  await expect(page.getByText(/^(Loading|加载中)…$/)).toHaveCount(0)
  await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0)
  await expectAccessible(page, String(heading))
}

test('cut off in ranked, banned, heard on appeal and pardoned, a player queues again', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const [ada, browser] = await Promise.all([newPlayer('Ada'), newVisitor('Mo')])
  // This test comes first, because any later link spends the printed one.
  const [printedLink] = /http\S+\/admin\/join#\S+/.exec(server.output) ?? []
  const mo = await Console.join(browser, printedLink)
  await mo.goTo('Inbox')
  await expect(mo.page.getByText('No appeal is waiting.')).toBeVisible()
  await seatInRanked(ada, server)

  ada.network.blackHole()
  await opponents[0].until(({ place }) => place.view?.board.seats.some((seat) => seat.presence.kind === 'abandoned'))
  ada.network.heal()
  const notices = ada.page.getByRole('region', { name: 'Notices' })
  await expect(notices).toContainText('50 rating points were deducted.')
  const timelinePath = await ada.link('See its timeline in the console').getAttribute('href')
  await ada.button('Back to lobby').click()
  await ada.button('Appeal').click()
  await ada.page.getByLabel('What happened?').fill('It was my <b>Wi-Fi</b>')
  await ada.button('Send appeal').click()
  await ada.button('Ranked').click()
  await expect(ada.page.getByRole('dialog')).toContainText('Yours is 1450.')
  await expect(ada.button('Find a match')).toBeDisabled()

  await expect(mo.page.getByRole('link', { name: 'Inbox 1' })).toBeVisible()
  await expect(mo.page.getByRole('region', { name: 'Appeal from Ada' })).toContainText('It was my <b>Wi-Fi</b>')
  await expect(mo.page.getByText(/^Went silent.*\.$/)).toBeVisible()
  await expect(mo.page.getByRole('region', { name: 'Timeline' }).getByRole('link')).toHaveCount(4)
  await expect(mo.page.getByRole('region', { name: 'Step by step' })).toContainText(/Went silent.*stand-in.*Verdict/)
  await expect(mo.page.getByRole('region', { name: 'The penalty' })).toContainText('-50 × 1 = -50')
  await expectLoadedAndAccessible(mo, 'Inbox')
  const dialog = mo.page.getByRole('dialog')
  const { keyboard } = mo.page
  await keyboard.press('t')
  await expect(browser.button('Put it back')).toBeVisible()
  await keyboard.press('r')
  await keyboard.type('put up with it')
  await keyboard.press('Escape')
  await keyboard.press('u')
  await expect(dialog).toHaveAccessibleName('Uphold')
  await expect(dialog.getByLabel('Reply to the player')).toHaveValue('put up with it')
  await keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await keyboard.press('p')
  await expect(dialog).toContainText('Ada gets back 50 rating points')
  await dialog.getByRole('button', { name: 'Pardon' }).click()
  await expect(dialog.getByRole('alert')).toContainText(/reason/i)
  await expectAccessible(mo.page, 'the pardon’s dialog')
  await dialog.getByLabel('Reply to the player').fill('Sorry about your Wi-Fi.')
  await dialog.getByRole('button', { name: 'Their connection failed' }).click()
  await keyboard.press('Control+Enter')

  await expect(ada.page.getByRole('dialog')).toContainText('Yours is 1500.')
  await expect(ada.page.getByText('The moderator replied: Sorry about your Wi-Fi.')).toBeAttached()
  await ada.button('Find a match').click()
  await expect(ada.page.getByRole('status').filter({ hasText: /waiting/ })).toBeVisible()
  await ada.button('Cancel').click()

  await mo.page.goto(browser.network.url + timelinePath)
  await expect(mo.page.getByText('Client’s claim').first()).toBeVisible()
  await expectLoadedAndAccessible(mo, 'Abandon by Ada')
  await mo.goTo('Abandons')
  await expect(mo.page.getByRole('row', { name: 'Ada' })).toContainText('Pardoned')
  await expectLoadedAndAccessible(mo, 'Abandons')
  const [download] = await Promise.all([mo.page.waitForEvent('download'), browser.link('Export CSV').click()])
  expect(await readFile(await download.path(), 'utf8')).toMatch(/"Ada",.*"ranked","disconnection","pardoned"/)
  await mo.goTo('Audit log')
  await expect(mo.page.getByRole('row', { name: 'Ada' })).toContainText([/Mo.*Their connection failed/, /Mo/])
})

test('a seated player hears from a moderator, is kicked, then suspended, and is told why', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const [ben, browser] = await Promise.all([newPlayer('Ben'), newVisitor('Kit')])
  const kit = await Console.join(browser, await server.adminLink())
  await seatInRanked(ben, server)
  await kit.goTo('Announcements')
  await kit.act('Announce', { Message: 'A restart at midnight', Reason: 'Maintenance' })
  await expect(ben.page.getByText('A restart at midnight')).toBeVisible()

  await kit.goTo('Live rooms')
  await kit.page
    .getByRole('row', { name: /\bBen\b/ })
    .getByRole('link')
    .first()
    .click()
  await expectLoadedAndAccessible(kit, /^Table /)
  await kit.act('Message the table', { Message: 'Please play on', Reason: 'Stalling' })
  await expect(ben.page.getByText('Please play on')).toBeVisible()
  await kit.act('Kick', { Reason: 'Holding up the table' }, browser.seatOf(ben))
  await expect(ben.heading('You were removed from the table')).toBeVisible()
  await expect(ben.page.getByText('Reason: Holding up the table')).toBeVisible()
  await expect(kit.page.getByText('The stand-in’s move').first()).toBeVisible()

  await ben.button('Back to lobby').click()
  await ben.button('Play with bots').click()
  await expect(ben.cards).toHaveCount(13)
  await browser.seatOf(ben).getByRole('link').click()
  await expectLoadedAndAccessible(kit, 'Ben')
  let sockets = 0
  ben.page.on('websocket', () => sockets++)
  await kit.act('Suspend', { Reason: 'Abusive language' })
  const mask = ben.page.getByRole('alertdialog', { name: 'Your account is suspended' })
  await expect(mask).toContainText(/Reason: Abusive language.*Until/)
  await expect(kit.page.getByText('Offline')).toBeVisible()
  await expect(kit.page.getByText('No abandon is recorded.')).toBeVisible()

  await kit.page.getByRole('tab', { name: 'Sanctions' }).click()
  await kit.act('Lift', { Reason: 'Apologised' })
  expect(sockets).toBe(0)
  await ben.button('Try again').click()
  await expect(mask).toBeHidden()
})

test('in Chinese, every page is accessible, filters stay in the address, and a lost connection is told', async ({
  newPlayer,
  server,
}) => {
  const browser = await newPlayer('小林', { locale: 'zh-CN' })
  const lin = await Console.join(browser, await server.adminLink())
  const { page } = lin
  await expect(page.getByRole('banner')).toContainText('演示')
  const links = page.getByRole('navigation').locator('a[href^="/admin"]')
  expect(await links.count()).toBeGreaterThanOrEqual(10)
  for (const link of await links.all()) {
    await expect(link).toHaveText(/^\p{Script=Han}/u)
    await link.click()
    await expectLoadedAndAccessible(lin, (await link.innerText()).split(/\s/)[0])
  }

  await lin.goTo('玩家')
  await page.getByRole('searchbox').fill('林')
  await expect(page).toHaveURL(/player=%E6%9E%97/)
  await page.reload()
  await expect(page.getByRole('searchbox')).toHaveValue('林')
  await expect(page.getByRole('row')).toHaveText([/名字/, /小林/])

  browser.network.refuse()
  await expect(page.getByRole('alert')).toContainText('连接已断开')
  browser.network.heal()
  await expect(page.getByRole('alert')).toBeHidden()

  await browser.button('退出登录').click()
  await expectLoadedAndAccessible(lin, '登录管理后台')
})

test('an admin invites a viewer, who can read but is offered no action, and is out once disabled', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const [first, second] = await Promise.all([newPlayer('Noor'), newVisitor('Vic')])
  const noor = await Console.join(first, await server.adminLink())
  await noor.goTo('Staff')
  await first.button('Invite').click()
  const dialog = noor.page.getByRole('dialog')
  await dialog.getByLabel('Role').selectOption('Viewer')
  await dialog.getByRole('button', { name: 'New to the team' }).click()
  await dialog.getByRole('button', { name: 'Invite' }).click()
  const vic = await Console.join(second, await dialog.getByLabel('One-time link').inputValue())
  await noor.page.keyboard.press('Escape')

  await vic.open('/players?player=noor')
  await second.link('Noor').click()
  await expect(second.heading('Noor')).toBeVisible()
  await expect(second.button('Suspend')).toBeHidden()
  await expect(second.link('Staff')).toBeHidden()

  await noor.page.reload()
  await noor.act('Disable', { Reason: 'Left the team' }, noor.page.getByRole('row', { name: /^Vic\b/ }))
  await expect(second.heading('Log in to the console')).toBeVisible()
})
