import { readFile } from 'node:fs/promises'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { headlessRival } from '../fixtures/rivals.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

test.use({ settings: { ...briskSettings, tournaments: { break: '3s' } } })

test('an entrant signs up, is called to each table and wins, while the console follows', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const staff = await Console.join(await newVisitor('Director'), await server.adminLink())
  await staff.goTo('Tournaments')
  await staff.act('Create tournament', { Name: 'Winter Cup', Reason: 'A club event' })
  await expect(staff.page.getByRole('heading', { name: 'Winter Cup' })).toBeVisible()
  const id = staff.page.url().split('/').at(-1)

  const ada = await newPlayer('Ada')
  await ada.register()
  await ada.link('Tournaments').click()
  await ada.link('Winter Cup').click()
  await ada.button('Sign up').click()
  await expect(ada.button('Withdraw')).toBeVisible()
  await expectAccessible(ada.page, 'sign-up')

  const rivals = await Promise.all([1, 2, 3, 4].map(() => headlessRival(server)))
  for (const { login } of rivals) {
    await ada.page.request.post(`${server.url}/api/tournaments/${id}/entry`, {
      headers: { cookie: login.cookie },
      data: { entered: true },
      failOnStatusCode: true,
    })
  }
  await staff.act('Start', { Reason: 'Everyone is here' })
  await expect(ada.page.getByText('Your table in Winter Cup is about to be dealt.')).toBeVisible()

  for (const outcome of ['You go on to the next round.', 'You have won the tournament!']) {
    await expect(ada.cards).toHaveCount(13)
    // Whoever shares her table leaves it, so that her result does not depend on the cards.
    const hers = async (rival) => (await ada.seatOf(rival.login.me).count()) > 0
    for (const rival of rivals) if (await hers(rival)) rival.client.act({ type: 'leave_match' })
    for (const rival of rivals) if (!(await hers(rival))) rival.playOn()
    await ada.handOver()
    await expect(ada.page.getByText(outcome)).toBeVisible()
    await expectAccessible(ada.page, outcome)
    for (const rival of rivals) await rival.until(({ place }) => place.kind !== 'seat')
    for (const rival of rivals) rival.stopPlaying()
  }
  for (const rival of rivals) rival.close()

  await ada.link('Standings').click()
  await expect(ada.page.getByText('Winner: Ada')).toBeVisible()
  await expectAccessible(ada.page, 'standings')
  await expect(staff.page.getByRole('group', { name: 'Winner' })).toContainText('Ada')
  await expect(staff.page.getByRole('region', { name: 'Final' })).toContainText('Disqualified')
  await expectAccessible(staff.page, 'tournament')
  await staff.goTo('Tournaments')
  await expect(staff.page.getByRole('link', { name: 'Winter Cup' })).toBeVisible()
  await expectAccessible(staff.page, 'tournaments')
})

test('a series opens its tournaments, and a player checks in, plays for points and is ranked in the season', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const staff = await Console.join(await newVisitor('Organiser'), await server.adminLink())
  const dialog = staff.page.getByRole('dialog')
  const openTab = async (name) => {
    await staff.goTo('Tournaments')
    await staff.page.getByRole('tab', { name }).click()
  }
  await openTab('Seasons')
  await staff.act('Add season', { Name: 'Century', 'First day': '2001-01-01', 'Last day': '2100-12-31', Reason: 'New' })
  await openTab('Recurring')
  await staff.page.getByRole('button', { name: 'Create series' }).click()
  const start = new Date(Date.now() + 60 * 60_000)
  await dialog.getByLabel('Name').fill('Club night')
  await dialog.getByLabel(start.toLocaleString('en', { weekday: 'short', timeZone: 'UTC' }), { exact: true }).check()
  await dialog.getByLabel('Time (UTC)').fill(start.toISOString().slice(11, 16))
  await dialog.getByLabel('Format').selectOption('Points')
  await dialog.getByLabel('Rounds').fill('2')
  await dialog.getByLabel('Reason', { exact: true }).fill('Weekly')
  await expectAccessible(staff.page, 'new-series')
  await dialog.getByRole('button', { name: 'Create series' }).click()
  await expect(staff.page.getByRole('row', { name: 'Club night' })).toContainText('Active')
  await expectAccessible(staff.page, 'series')

  const mei = await newPlayer('Mei', { viewport: { width: 360, height: 640 }, locale: 'zh-CN' })
  await mei.register()
  await mei.link('锦标赛').click()
  await mei.link('Club night').click()
  await mei.button('报名').click()
  await expect(mei.page.getByText('请在开赛前回来签到')).toBeVisible()
  await expectAccessible(mei.page, 'points-sign-up')
  const id = mei.page.url().split('/').at(-1)
  const download = mei.page.waitForEvent('download')
  await mei.link('添加到日历').click()
  expect(await readFile(await (await download).path(), 'utf8')).toContain('SUMMARY:Club night')
  await mei.link('Seatkeeper').click()

  await staff.act('Change', { 'Minutes of check-in': '90', Reason: 'A longer check-in' })
  await expect(mei.button('签到')).toBeVisible()
  await mei.page.reload()
  await expect(mei.button('签到')).toBeVisible()
  await expectAccessible(mei.page, 'check-in')
  await mei.button('签到').click()
  await expect(mei.button('签到')).toBeHidden()

  const rivals = await Promise.all([1, 2, 3].map(() => headlessRival(server)))
  for (const { login } of rivals) {
    const request = { headers: { cookie: login.cookie }, data: { entered: true }, failOnStatusCode: true }
    await mei.page.request.post(`${server.url}/api/tournaments/${id}/entry`, request)
  }
  await staff.open(`/tournaments/${id}`)
  await expect(staff.page.getByRole('group', { name: 'Checked in' })).toContainText('4')
  await expectAccessible(staff.page, 'checked-in')
  await staff.act('Start', { Reason: 'Everyone is here' })

  const projector = await newPlayer('Projector')
  await projector.open(`/tournaments/${id}/projector`)
  for (const rival of rivals) rival.playOn()
  for (const round of [1, 2]) {
    await expect(mei.cards).toHaveCount(13)
    await expect(projector.page.getByText(`Round ${round} of 2`)).toBeVisible()
    await expect(projector.page.locator('.projector .scene')).toHaveCount(1)
    if (round === 2) await expectAccessible(projector.page, 'points-projector')
    await mei.handOver()
    await expect(mei.page.getByText(new RegExp(`你在第 ${round} 轮（共 2 轮）获得 [1-4] 积分`))).toBeVisible()
  }
  await expect(mei.page.getByText(/你的最终名次|你赢得了锦标赛/)).toBeVisible()
  await expectAccessible(mei.page, 'points-result')
  for (const rival of rivals) rival.close()
  await mei.link('赛况').click()
  await expect(mei.page.getByRole('region', { name: '赛况' }).getByRole('row')).toHaveCount(5)
  await expectAccessible(mei.page, 'points-standings')
  await expect(projector.page.getByRole('heading', { name: /^Winner/ })).toBeVisible()
  await expectAccessible(staff.page, 'points-standings')

  await mei.link('锦标赛').click()
  await mei.link('赛季').click()
  await expect(mei.page.getByRole('row', { name: 'Mei' })).toContainText('/1')
  await expectAccessible(mei.page, 'season')
  await openTab('Seasons')
  await staff.page.getByRole('link', { name: 'Century' }).click()
  const exported = staff.page.waitForEvent('download')
  await staff.page.getByRole('link', { name: 'Export CSV' }).click()
  expect(await readFile(await (await exported).path(), 'utf8')).toContain('"Mei"')
  await expectAccessible(staff.page, 'season')
})
