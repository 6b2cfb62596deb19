import { expectAccessible } from '../fixtures/accessibility.ts'
import { playUntil } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const phone = { viewport: { width: 360, height: 640 }, locale: 'zh-CN' }

/** A zone in which it is about noon, so that no test meets midnight. */
const offset = new Date().getUTCHours() - 12
const timeZone = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`
test.use({ settings: { ...briskSettings, club: { timeZone }, table: { nextHand: '10m' } } })

const dialogOf = ({ page }) => page.locator('dialog[open]').last()
const confirm = (player, name) => dialogOf(player).getByRole('button', { name, exact: true }).click()
const expectHand = (player, hand) => expect.poll(() => player.hand()).toEqual(hand)

test('the bots’ level and rules are remembered, a move and a hand are taken back, and only the other match counts', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Ada')
  const { page } = ada
  await ada.button('Bots and rules').click()
  await dialogOf(ada).getByLabel('Bots', { exact: true }).selectOption('simple')
  await expectAccessible(page, 'bot-table')
  await ada.button('Save').click()
  await expect(ada.button('Play with bots')).toHaveAccessibleDescription(/^Easy · 1 point/)
  await page.reload()
  await expect(ada.button('Play with bots')).toHaveAccessibleDescription(/^Easy/)
  await expectAccessible(page, 'lobby-with-bots')

  await ada.button('Play with bots').click()
  await expect(ada.cards).toHaveCount(13)
  const dealt = await ada.hand()
  await expect(ada.button('Take back')).toBeHidden()
  await ada.handOver()
  await ada.button('Play the same deal again').click()
  await expect(page.getByText('Practice', { exact: true })).toBeVisible()
  await expectHand(ada, dealt)

  await ada.pass()
  await expect(ada.turn).toBeVisible()
  const held = await ada.hand()
  await ada.play()
  await expectAccessible(page, 'take-back')
  await ada.button('Take back').click()
  await expectHand(ada, held)
  await page.reload()
  await ada.button('Take back').press('Enter')
  await expectHand(ada, dealt)
  await expect(ada.button('Take back')).toBeHidden()
  await ada.handOver()
  await expect(page.getByText('this match counts for no statistic')).toBeVisible()
  await expectAccessible(page, 'practice-result')

  await ada.link('Replay').click()
  const caption = page.getByRole('main').getByRole('status')
  await expect(caption).toContainText('Ada plays the same deal again.')
  await expect(page.getByText('Practice', { exact: true })).toBeVisible()
  while (!(await caption.innerText()).includes('Ada takes a move back.')) await ada.button('Forward').click()

  await ada.open('/profile')
  await expect(page.getByRole('row').filter({ hasText: 'Practice' })).toHaveCount(1)
  const statistics = page.getByRole('region', { name: 'Statistics' })
  await expect(statistics).toContainText('Hands played1')
  await expect(statistics).toContainText('A trend needs two matches.')
})

test('on a phone in Chinese, a bid and a hand of Dou Dizhu are taken back, and its statistics show a trend', async ({
  newPlayer,
}) => {
  const mei = await newPlayer('小梅', phone)
  const { page } = mei
  const chooseLength = async (hands) => {
    await mei.button('机器人难度与规则').click()
    await page.getByLabel('比赛局数').selectOption(hands)
    await mei.button('保存').click()
    await expect(mei.button('人机对战')).toHaveAccessibleDescription(new RegExp(`${hands} 局`))
  }
  await page.getByRole('radio', { name: '斗地主' }).check()
  await mei.link('我的战绩').click()
  await expect(page.getByText('打完第一场斗地主后')).toBeVisible()
  await mei.link('Seatkeeper').click()
  await chooseLength('1')
  await expectAccessible(page, 'lobby-with-bots')
  await mei.button('人机对战').click()
  for (const next of ['再来一场', '返回大厅']) {
    await mei.handOver()
    await mei.button(next).click()
  }

  await chooseLength('3')
  await mei.button('人机对战').click()
  // A bot may have settled the bidding. Either way, this move cannot end the hand or have it dealt anew.
  const move = mei.button(/^(3 分|不出)$/)
  await expect(move).toBeVisible()
  const held = await mei.hand()
  await move.click()
  await mei.button('悔牌').click()
  await expectAccessible(page, 'first-take-back')
  await confirm(mei, '悔牌')
  await expect(page.getByText('练习', { exact: true })).toBeVisible()
  await expectHand(mei, held)
  await move.click()
  await expect(mei.button('悔牌')).toBeVisible()
  await expectAccessible(page, 'take-back')
  await mei.handOver()
  await expect(mei.nextHandButton).toBeVisible()
  await expectAccessible(page, 'practice-between-hands')
  await mei.button('重打这副牌').click()
  await expect(move).toBeVisible()
  expect(await mei.hand()).toEqual(held)

  // A card that was chosen before a take-back is not still raised after it.
  await move.click()
  const chosen = page.locator('button[data-card][aria-pressed="true"]')
  await page.locator('button[data-card][aria-pressed="false"]').first().press('Enter')
  await expect(chosen).toHaveCount(1)
  await mei.button('悔牌').click()
  await expectHand(mei, held)
  await move.click()
  await expect(page.locator('button[data-card][aria-pressed="false"]').first()).toBeVisible()
  await expect(chosen).toHaveCount(0)

  await mei.leave()
  await mei.link('我的战绩').click()
  await expect(page.getByRole('img', { name: /^每局平均得分，最近 2 场/ })).toBeVisible()
  await expectAccessible(page, 'statistics')
  await mei.link('别人看到的你的主页').click()
  await page.getByLabel('走势', { exact: true }).selectOption('landlord')
  await expect(page.getByRole('img', { name: /^当地主比例/ })).toBeVisible()
  await expectAccessible(page, 'public-statistics')
})

test('the daily deal gives everyone the same cards once, and its standings follow', async ({ newPlayer }) => {
  const [ada, mei] = [await newPlayer('Ada'), await newPlayer('小梅', phone)]
  await ada.link('Daily deal').click()
  await expect(ada.page.getByText('The next deal comes on')).toBeVisible()
  await expectAccessible(ada.page, 'daily')
  await ada.button('Play today’s deal').click()
  await expect(ada.cards).toHaveCount(13)

  await mei.link('每日牌局').click()
  await mei.button('挑战今日牌局').click()
  await expectHand(mei, await ada.hand())
  await mei.leave()
  await mei.button('返回大厅').click()
  await mei.link('每日牌局').click()
  await expect(mei.page.getByText('也没有第二次机会')).toBeVisible()

  await ada.pass()
  await ada.page.reload()
  await expect(ada.turn).toBeVisible()
  await expect(ada.button(/^(Take back|Hint)$/)).toHaveCount(0)
  await ada.button('Menu').click()
  await ada.button('Leave match').click()
  await expect(dialogOf(ada)).toContainText('no second try')
  await expect(dialogOf(ada)).not.toContainText('costs nothing')
  await ada.page.keyboard.press('Escape')
  await playUntil(ada.standings, ada)
  await ada.link('See the day’s standings').click()
  await expect(ada.page.getByText('You are in place 1 of 1')).toBeVisible()
  await expectAccessible(ada.page, 'daily-finished')
  await expect(mei.link('Ada')).toBeVisible()
  await expectAccessible(mei.page, 'daily-finished')
  await ada.button('Day before').click()
  await expect(ada.page.getByText('You did not play this deal.')).toBeVisible()

  await mei.page.getByRole('radio', { name: '斗地主' }).check()
  await mei.button('挑战今日牌局').click()
  await expect(mei.cards).toHaveCount(17)
})
