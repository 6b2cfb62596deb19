import { expectAccessible } from '../fixtures/accessibility.ts'
import { startMatch } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const phone = { viewport: { width: 360, height: 640 } }
const inChinese = { ...phone, locale: 'zh-CN' }

test.use({ settings: { ...briskSettings, modes: { casual: { decision: '10m' } }, table: { nextHand: '10m' } } })

const hintOf = (player) => player.button(/^(Hint|提示)$/)
const playOf = (player) => player.button(/^(Play|出牌)$/)
const passOf = (player) => player.button(/^(Pass|不叫|不出)$/)
const goOnOf = (player) => player.button(/^(Go on|继续)$/)
const reasonOf = ({ page }) => page.locator('.hint-reason[aria-live="polite"]')
const lessonOf = ({ page }) => page.locator('.lesson.telling [role="status"]')
const raisedBy = ({ page }) => page.locator('[data-card].raised')
const chooseDouDizhu = ({ page }) => page.getByRole('radio', { name: /^(Dou Dizhu|斗地主)$/ }).check()

/** Reads each lesson and makes `move` at each turn, with the page's clock hurried on. Gives the lessons in order. */
async function finishGuidedHand(player, move) {
  const told = []
  const ending = player.heading(/^(That is a whole hand|你打完了一整局)$/)
  while (!(await ending.isVisible())) {
    const [lesson] = await lessonOf(player).allInnerTexts()
    if (lesson && lesson !== told.at(-1)) {
      told.push(lesson)
      const strip = await player.page.locator('.lesson').boundingBox()
      expect(strip.y + strip.height).toBeLessThanOrEqual((await player.page.getByRole('main').boundingBox()).y)
      await expect(player.seatOf(player)).toBeInViewport({ ratio: 1 })
    }
    if (await goOnOf(player).isVisible()) await goOnOf(player).press('Enter')
    else if (!(await move())) await player.page.clock.runFor(800)
  }
  return told
}

/** The page's timers then run only when the test says so, and no lesson comes up between a look and a move. */
async function stopClock({ page }) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))
}

test('a newcomer takes the guided hand of Hearts, through a reload, and goes on to a real match', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Learner', phone)
  const { page } = ada
  await expect(page.getByText('New to Hearts?')).toBeVisible()
  await expectAccessible(page, 'lobby-newcomer')
  await ada.link('Take a guided hand').click()
  await expect(lessonOf(ada)).toContainText('you want few points')
  await expectAccessible(page, 'guide-hearts')
  await goOnOf(ada).click()
  await ada.pass()
  await goOnOf(ada).click()

  await expect(lessonOf(ada)).toContainText('You must follow the suit')
  await ada.card('QS').click({ force: true })
  await expect(page.getByRole('alert')).toHaveText('You must follow the suit that was led.')
  await expectAccessible(page, 'guide-hearts-objection')
  await expect(page.getByRole('log')).toContainText('2 of clubs')
  const hand = await ada.hand()
  await page.clock.install()
  await page.reload()
  await expect(lessonOf(ada)).toContainText('You must follow the suit')
  expect(await ada.hand()).toEqual(hand)
  await expect(page.locator('.seconds')).toHaveCount(0)

  await stopClock(ada)
  const told = await finishGuidedHand(ada, async () => {
    if (!(await ada.turn.isVisible())) return false
    await ada.turn.press('Enter')
    return true
  })
  await page.clock.resume()
  expect(new Set(told).size).toBe(told.length)
  for (const rule of [
    'takes the trick',
    'not “broken” yet',
    'none of the suit led',
    'are broken',
    'queen of spades has',
    'moon',
  ]) {
    expect(told.join(' ')).toContain(rule)
  }
  await expect(page.getByText(/the lowest total wins/)).toBeVisible()
  await expectAccessible(page, 'guide-hearts-ending')
  expect(await page.evaluate(async () => (await (await fetch('/api/me/matches?page=1')).json()).items)).toEqual([])
  await ada.button('Play with bots').click()
  await expect(hintOf(ada)).toBeVisible()
})

test('the guided hand of Dou Dizhu is reached from the rules, can be left, and starts afresh', async ({
  newPlayer,
}) => {
  const ming = await newPlayer('小明', inChinese)
  const { page } = ming
  await page.clock.install()
  await page.reload()
  await chooseDouDizhu(ming)
  await ming.link('跟着教学打一局').click()
  await goOnOf(ming).click()
  await ming.link('退出新手教学').click()
  await ming.button('玩法说明').click()
  await expect(page.getByText('第一次玩斗地主？')).toBeHidden()
  await expectAccessible(page, 'rules-with-guide')
  await page.getByRole('dialog').getByRole('link', { name: '跟着教学打一局' }).click()
  await expect(lessonOf(ming)).toContainText('一个地主对两个农民')

  await goOnOf(ming).click()
  await goOnOf(ming).press('Enter')
  await ming.button('3 分').press('Enter')
  await goOnOf(ming).press('Enter')
  for (const card of ['RJ', '5D']) await ming.card(card).press('Enter')
  await expect(page.getByRole('alert')).toHaveText('所选的牌不成牌型。')
  await expectAccessible(page, 'guide-dou-dizhu')
  await ming.button('重选').click()

  await stopClock(ming)
  const told = await finishGuidedHand(ming, async () => {
    if (await playOf(ming).isVisible()) {
      await hintOf(ming).press('Enter')
      await playOf(ming).press('Enter')
    } else if (await passOf(ming).isVisible()) await passOf(ming).press('Enter')
    else return false
    return true
  })
  await page.clock.resume()
  expect(told.map((lesson) => lesson.slice(0, 4))).toEqual(['先出的人', '四张相同', '只有更大', '连续两家', '用牌型和'])
  await expect(page.getByText(/叫的分是底分/)).toBeVisible()
  await expectAccessible(page, 'guide-dou-dizhu-ending')
})

/** The review that the page is on: it is the same after a reload, and its first link opens the replay at that decision. */
async function expectReview(player, screen) {
  const { page } = player
  const findings = page.locator('.finding')
  await expect(page.getByRole('main').getByRole('status')).toHaveText(/[.。！]$/)
  await expect(page.getByRole('progressbar')).toBeHidden()
  // On a rare deal, even careless play costs nothing.
  if ((await findings.count()) === 0)
    return expect(page.getByText(/Nothing stands out|没有明显|没有可复盘/)).toBeVisible()
  await expect(findings.first()).toContainText(/\d ± \d/)
  await expectAccessible(page, screen)
  const shown = await findings.allInnerTexts()
  await page.reload()
  await expect(findings).toHaveText(shown, { useInnerText: true })

  const held = await findings.first().getByRole('img').first().getAttribute('aria-label')
  await findings.first().getByRole('link').click()
  await expect(page).toHaveURL(/\/replays\/.+\?step=\d+$/)
  await page.reload()
  const cardsIn = (label) => label.split(/,? and |, |、/).sort()
  expect(cardsIn(await page.locator('.scene-hand [role="img"]').getAttribute('aria-label'))).toEqual(cardsIn(held))
  await expect(page.locator('.south .plate')).toHaveClass(/to-play/)
  await expectAccessible(page, `${screen}-replay`)
  await player.link(/^(Review|复盘)$/).click()
}

test('in Hearts a hint raises its cards and says why, and the review leads into the replay', async ({ newPlayer }) => {
  const ada = await newPlayer('Hinted', phone)
  const { page } = ada
  await startMatch(ada)
  await hintOf(ada).click()
  await expect(raisedBy(ada)).toHaveCount(3)
  await expect(reasonOf(ada)).toHaveText(/^\S+ \S+ \S+: .+\.$/)
  await expect(ada.cards).toHaveCount(13)
  await expectAccessible(page, 'hint-hearts-pass')
  await ada.passButton.click()
  await expect(reasonOf(ada)).toBeEmpty()

  await expect(ada.turn).toBeVisible()
  await hintOf(ada).press('Enter')
  await expect(raisedBy(ada)).toHaveAttribute('aria-disabled', 'false')
  await expect(reasonOf(ada)).toHaveText(/^\S+: .+\.$/)
  await expectAccessible(page, 'hint-hearts-play')
  await ada.play()

  await test.step('a hint that is still on its way when the card is played is never shown', async () => {
    let release
    const released = new Promise((resolve) => (release = resolve))
    await page.context().route('**/coach.worker*', (route) => released.then(() => route.continue()))
    await hintOf(ada).click()
    await ada.play()
    await expect(ada.turn).toBeVisible()
    release()
    await page.context().unrouteAll({ behavior: 'wait' })
    await expect.poll(() => page.workers().length).toBe(0)
    await expect(reasonOf(ada)).toBeEmpty()
    await expect(raisedBy(ada)).toHaveCount(0)
  })

  // The highest card each time is bad enough for the review to have something to show.
  while ((await ada.hand()).length > 0) {
    await expect(ada.turn).toBeVisible()
    const card = await ada.choosable.last().getAttribute('data-card')
    await ada.card(card).click()
    await expect(ada.card(card)).toBeHidden()
  }
  await expect(ada.standings).toBeVisible()
  await expectAccessible(page, 'result-with-review')
  await ada.link('Review').click()
  await expectReview(ada, 'review-hearts')
  await ada.link('Profile').click()
  await expect(ada.link('Review')).toHaveAttribute('href', /^\/reviews\//)
  await expect.poll(() => page.workers().length).toBe(0)
})

test('in Dou Dizhu a hint marks a bid, a play or a pass, and a review prices the decisions', async ({ newPlayer }) => {
  const ming = await newPlayer('小红', inChinese)
  const { page } = ming
  await chooseDouDizhu(ming)
  await ming.createTable()
  await page.getByLabel('比赛局数').selectOption('1')
  await ming.button('开始比赛').click()

  const seen = new Set()
  for (;;) {
    await expect(hintOf(ming).or(ming.standings)).toBeVisible()
    if (await ming.standings.isVisible()) break
    const isBidding = await ming.button('3 分').isVisible()
    const mayPass = await passOf(ming).isVisible()
    const kind = isBidding ? 'bid' : mayPass ? 'answer' : 'lead'
    if (!seen.has(kind) || kind === 'lead') {
      await hintOf(ming).click()
      await expect(reasonOf(ming)).toHaveText(/^.+：.+。$/)
      await expect(page.locator('.button.advised').or(raisedBy(ming)).first()).toBeVisible()
      if (!seen.has(kind)) await expectAccessible(page, `hint-dou-dizhu-${kind}`)
      seen.add(kind)
    }
    // The top bid on any hand, and then no fight for it, gives the review something to find.
    await (isBidding ? ming.button('3 分') : mayPass ? passOf(ming) : playOf(ming)).press('Enter')
    await expect(reasonOf(ming).filter({ hasText: /./ })).toHaveCount(0)
  }
  await ming.link('复盘').click()
  await expectReview(ming, 'review-dou-dizhu')
})

test('a table with another person has no hint', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  await expect(ada.passButton).toBeVisible()
  await expect(hintOf(ada)).toHaveCount(0)
})
