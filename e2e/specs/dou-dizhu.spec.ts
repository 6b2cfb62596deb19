import { combinationOf, countsOf, playsFrom, strengthOf, whyNotPlayable } from '@seatkeeper/dou-dizhu/rules'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { gather } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const upright = { width: 360, height: 640 }
const sideways = { width: 640, height: 360 }
const phone = { viewport: upright, hasTouch: true, isMobile: true }

// Nobody is hurried while a screen is looked at.
test.use({ settings: { ...briskSettings, modes: { casual: { decision: '10m' } }, table: { nextHand: '10m' } } })

const passOf = (player) => player.button(/^(Pass|不叫|不出)$/)
const hintOf = (player) => player.button(/^(Hint|提示)$/)
const playOf = (player) => player.button(/^(Play|出牌)$/)
const topBidOf = (player) => player.button(/^(Bid 3|3 分)$/)
const turnOf = (player) => passOf(player).or(hintOf(player)).first()
const promptOf = ({ page }) => page.locator('.prompt')
const logOf = ({ page }) => page.getByRole('log')

const chosenBy = ({ page }) =>
  page.locator('[data-card][aria-pressed="true"]').evaluateAll((cards) => cards.map((card) => card.dataset.card))
const expectChosen = (player, cards) => expect.poll(() => chosenBy(player)).toEqual(cards)

/** Seventeen cards of fifteen ranks always hold one. */
function pairIn(hand) {
  const at = hand.findIndex((card, index) => card[0] === hand[index + 1]?.[0])
  return hand.slice(at, at + 2)
}

async function start(hands, host, ...guests) {
  await host.page.getByRole('radio', { name: /^(Dou Dizhu|斗地主)$/ }).check()
  const code = await gather(host)
  const length = host.page.getByLabel(/^(Match length|比赛局数)$/)
  await length.selectOption(String(hands))
  for (const guest of guests) {
    await guest.open(`/join/${code}`)
    await expect(guest.page.getByLabel(/^(Match length|比赛局数)$/)).toHaveValue(String(hands))
    await guest.button(/^(I’m ready|准备)$/).click()
  }
  await host.button(/^(Start match|开始比赛)$/).click()
  for (const player of [host, ...guests]) await expect(player.cards.first()).toBeVisible()
}

/** Three players at a deal, in the order of their turns from the first bidder on. */
async function threeBidders(newPlayer, options) {
  const players = [await newPlayer('Ada', options), await newPlayer('Ben', options), await newPlayer('Cy', options)]
  await start(1, ...players)
  const first = (await Promise.all(players.map((player) => topBidOf(player).isVisible()))).indexOf(true)
  return [...players.slice(first), ...players.slice(0, first)]
}

/** Where the bot advises a pass, the next hint is a play. */
async function chooseByHint(player) {
  await hintOf(player).click()
  await expect(player.page.locator('.hint-reason')).not.toBeEmpty()
  if ((await chosenBy(player)).length === 0) await hintOf(player).click()
}

/** Against bots: bids 3, plays the first hint, or passes, until `goal` is on the screen. */
async function playUntil(goal, player) {
  async function reached() {
    await expect(goal.or(turnOf(player)).or(player.nextHandButton).first()).toBeVisible()
    if (await goal.isVisible()) return true
    if (await player.nextHandButton.isVisible()) {
      await player.nextHandButton.click()
      await expect(player.nextHandButton).toBeHidden()
    } else if (await topBidOf(player).isVisible()) await topBidOf(player).click()
    else if (await playOf(player).isVisible()) {
      await chooseByHint(player)
      await playOf(player).click()
    } else await passOf(player).click()
    return false
  }
  while (!(await reached()));
}

async function centreOf(locator) {
  const { x, y, width } = await locator.boundingBox()
  return { x: x + width / 2, y: y + 20 }
}

async function dragFinger(player, from, to) {
  const [a, b] = [await centreOf(player.card(from)), await centreOf(player.card(to))]
  const session = await player.page.context().newCDPSession(player.page)
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', a)
  await touch('touchMove', { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
  await touch('touchMove', b)
  await touch('touchEnd')
}

test('a whole match is played on a phone, in Chinese, through a cut and kill -9', async ({ newPlayer, server }) => {
  const ming = await newPlayer('小明', { ...phone, locale: 'zh-CN' })
  const { page } = ming
  async function look(screen) {
    await expectAccessible(page, `dou-dizhu-${screen}`)
    expect((await page.locator('body').innerText()).replace(/Seatkeeper|English/g, '')).not.toMatch(/[a-z]{3,}/)
  }

  await page.getByRole('radio', { name: '斗地主' }).check()
  await ming.button('玩法说明').click()
  for (const word of ['地主', '农民', '叫分', '不出', '顺子', '连对', '飞机', '炸弹', '王炸', '春天']) {
    await expect(page.getByRole('dialog')).toContainText(word)
  }
  await expect(page.getByRole('img', { name: '顺子 5 到 9' }).locator('svg')).toHaveCount(5)
  await look('rules')
  await page.keyboard.press('Escape')

  await start(3, ming)
  const table = async () => ({ hand: await ming.hand(), plays: await ming.trick(), chosen: await chosenBy(ming) })
  for (const [fail, mend] of [
    [async () => ming.network.refuse(), async () => ming.network.heal()],
    [() => server.kill(), () => server.start()],
  ]) {
    await playUntil(playOf(ming), ming)
    await chooseByHint(ming)
    await expect(playOf(ming)).toBeEnabled()
    const before = await table()
    await fail()
    await expect(ming.overlay).toBeVisible()
    await mend()
    await expect(ming.overlay).toBeHidden()
    await expect(playOf(ming)).toBeEnabled()
    expect(await table()).toEqual(before)
    await playOf(ming).tap()
    await expect(ming.card(before.chosen[0])).toBeHidden()
  }

  await playUntil(page.locator('.interlude'), ming)
  await look('between-hands')
  await playUntil(ming.standings, ming)
  await expect(page.getByRole('region', { name: '最后一局' })).toContainText(/(地主|农民)获胜.*最后一手.*底分.*农民各/)
  await look('result')
  const points = (await ming.standings.getByText(/^-?\d+ 分$/).allInnerTexts()).map((text) => parseInt(text))
  expect(points).toHaveLength(3)
  expect(points).toEqual(points.toSorted((a, b) => b - a))
  expect(points.reduce((sum, each) => sum + each)).toBe(0)
  await page.getByText('计分表').click()
  await expect(page.getByRole('table').getByRole('img', { name: '地主' })).toHaveCount(3)
})

test('three bid, and the landlord’s twenty cards are chosen by tap and by drag, either way up', async ({
  newPlayer,
}) => {
  const bidders = await threeBidders(newPlayer, phone)
  const [first, landlord, third] = bidders
  const { page } = landlord

  await test.step('when all pass, the cards are dealt again', async () => {
    for (const player of bidders) await passOf(player).tap()
    for (const player of bidders) await expect(player.page.locator('.redealt')).toContainText('dealt again')
    await expect(first.choosable).toHaveCount(0)
    await expectAccessible(first.page, 'dou-dizhu-bidding')
  })

  await test.step('the highest bidder takes the three cards', async () => {
    await first.button('Bid 1').tap()
    await expect(page.getByRole('img', { name: `${first.name}: Bid 1` })).toBeVisible()
    await expect(page.getByRole('group', { name: 'Your move' }).getByRole('button')).toHaveText([
      'Pass',
      'Bid 2',
      'Bid 3',
    ])
    await topBidOf(landlord).tap()
    await expect(landlord.cards).toHaveCount(20)
    await expect(third.seatOf(landlord)).toContainText('Landlord')
    await expect(third.seatOf(first)).toContainText('Peasant')
    await expect(third.page.getByRole('img', { name: /^The landlord’s three cards: / })).toBeVisible()
    await expect(third.page.getByRole('img', { name: '20 cards left' })).toBeVisible()
    await expect(third.page.locator('.stake')).toContainText('Stake 3')
    const [next, previous] = [await landlord.seatOf(third).boundingBox(), await landlord.seatOf(first).boundingBox()]
    expect(next.x, 'the next player sits on the right').toBeGreaterThan(previous.x)
  })

  const hand = await landlord.hand()
  for (const viewport of [upright, sideways]) {
    await page.setViewportSize(viewport)
    for (const card of hand) {
      await expect(landlord.card(card)).toBeInViewport({ ratio: 0.99 })
      const { width } = await landlord.card(card).boundingBox()
      const face = await landlord.card(card).locator('svg').boundingBox()
      expect(width, 'wide enough for a finger, and to show the corner').toBeGreaterThanOrEqual(
        Math.max(24, face.width * 0.3),
      )
      const { x, y } = await centreOf(landlord.card(card))
      await page.touchscreen.tap(x, y)
    }
    await expectChosen(landlord, hand)
    await expectAccessible(page, `dou-dizhu-twenty-at-${viewport.width}`)
    await landlord.button('Put the cards back').click()

    await dragFinger(landlord, hand[2], hand[6])
    await expectChosen(landlord, hand.slice(2, 7))
    await dragFinger(landlord, hand[6], hand[4])
    await expectChosen(landlord, hand.slice(2, 4))
    // A tap that follows a quick drag must not be taken for the stopping of a scroll.
    const { x, y } = await centreOf(landlord.card(hand[0]))
    await page.touchscreen.tap(x, y)
    await expectChosen(landlord, [hand[0], ...hand.slice(2, 4)])
    await landlord.button('Put the cards back').click()
  }
})

test('a choice by mouse or keyboard is named or objected to, Hint steps on, and plays are read aloud', async ({
  newPlayer,
}) => {
  const [landlord, second, third] = await threeBidders(newPlayer)
  const { keyboard, mouse } = landlord.page
  await topBidOf(landlord).click()
  await expect(landlord.cards).toHaveCount(20)
  await expect(logOf(second)).toContainText(`${landlord.name} bids 3.${landlord.name} is the landlord, and takes: `)
  const [hand, secondHand, thirdHand] = [await landlord.hand(), await second.hand(), await third.hand()]

  await test.step('a leader cannot pass, nor play nothing', async () => {
    await expect(passOf(landlord)).toBeHidden()
    await playOf(landlord).click({ force: true })
    await expect(landlord.page.getByRole('alert')).toHaveText('Choose the cards to play.')
  })

  await test.step('a mouse drags across cards', async () => {
    const [from, to] = [await centreOf(landlord.card(hand[9])), await centreOf(landlord.card(hand[5]))]
    await mouse.move(from.x, from.y)
    await mouse.down()
    await mouse.move(to.x, to.y, { steps: 3 })
    await mouse.up()
    await expectChosen(landlord, hand.slice(5, 10))
    await landlord.button('Put the cards back').click()
  })

  const pair = pairIn(thirdHand)
  for (const card of pair) await third.card(card).click()
  await expect(promptOf(third)).toHaveText(/^Pair of [a-z]+s$/)

  // One that the next player can both beat and fail to beat.
  const lead = hand.findLast((card) => strengthOf(card) >= strengthOf(secondHand.at(-1)))
  await test.step('a keyboard chooses and plays', async () => {
    await landlord.cards.first().focus()
    for (const key of ['Space', 'End', 'Enter']) await keyboard.press(key)
    await expectChosen(landlord, [hand[0], hand[19]])
    await expect(landlord.page.getByRole('alert')).toHaveText('These cards make no combination.')
    await expect(playOf(landlord)).toBeDisabled()
    for (const key of ['Space', 'Home', 'Space', ...Array(hand.indexOf(lead)).fill('ArrowRight'), 'Space']) {
      await keyboard.press(key)
    }
    await expect(promptOf(landlord)).toHaveText(/^Single /)
    for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key)
    await expect(landlord.cards).toHaveCount(19)
    await expect(landlord.cards.and(landlord.page.locator(':focus'))).toHaveCount(1)
  })

  await expect(logOf(second)).toContainText(new RegExp(`${landlord.name} plays: single [\\w ]+\\.Your turn\\.$`))
  expect(await second.trick()).toEqual([lead])
  await second.cards.last().click()
  await expect(second.page.getByRole('alert')).toHaveText(/^Too low to beat the single /)
  await second.button('Put the cards back').click()
  for (const card of pairIn(secondHand)) await second.card(card).click()
  await expect(second.page.getByRole('alert')).toHaveText(/^Wrong kind to beat the single /)
  await expectAccessible(second.page, 'dou-dizhu-objection')

  await test.step('Hint offers each play that would do, and starts again', async () => {
    const toBeat = combinationOf([lead])
    const { length } = playsFrom(countsOf(secondHand), toBeat)
    const offered = []
    while (offered.length <= length) {
      await hintOf(second).click()
      await expect(playOf(second)).toBeEnabled()
      offered.push(await chosenBy(second))
    }
    expect(offered.filter((cards) => whyNotPlayable(cards, toBeat))).toEqual([])
    expect(new Set(offered.map(String)).size).toBe(length)
    expect(offered.at(-1)).toEqual(offered[0])
  })

  await passOf(second).click()
  await expect(logOf(third)).toContainText(`${second.name} passes.Your turn.`)
  await expect(third.page.getByRole('img', { name: `${second.name}: Pass` })).toBeVisible()
  await expectChosen(third, pair)
})

test('when nothing beats the lead, the screen says so, and one tap passes', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', phone)
  await start(12, ada)
  await playUntil(ada.page.getByText('Nothing in your hand beats it'), ada)
  const lead = await ada.page.locator('[data-played]:not(.spent)').getAttribute('data-played')
  expect(playsFrom(countsOf(await ada.hand()), combinationOf(lead.split(' ')))).toEqual([])
  await expect(ada.page.getByRole('group', { name: 'Your move' }).getByRole('button')).toHaveText(['Pass', 'Hint'])
  await expectAccessible(ada.page, 'dou-dizhu-nothing-beats')
  const heard = await logOf(ada).textContent()
  await passOf(ada).tap()
  await expect(logOf(ada)).toContainText('Ada passes.')
  await expect.poll(() => logOf(ada).textContent()).not.toBe(heard)
})

test('the console follows a table, the recap tells of the stand-in, and the replay shows every hand', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const ada = await newPlayer('Landlady', { viewport: upright })
  await start(1, ada)
  await playUntil(ada.page.locator('.turn-buttons.playing button').first(), ada)

  const staff = await Console.join(await newVisitor('Dou Dizhu moderator'), await server.adminLink())
  await staff.goTo('Live rooms')
  await staff.page
    .getByRole('row', { name: /Landlady/ })
    .getByRole('link')
    .first()
    .click()
  await expect(staff.page.getByText(/^Landlord · \d+ cards? left$/)).toHaveCount(1)
  await expect(staff.page.getByText(/^Peasant · \d+ cards? left$/)).toHaveCount(2)
  await expect(staff.page.getByText(/^Move: Bid \d$/).first()).toBeVisible()
  await expectAccessible(staff.page, 'dou-dizhu-room')

  await ada.handOver()
  await expect(ada.standings).toBeVisible()
  if (await ada.button('Show all').isVisible()) await ada.button('Show all').click()
  await expect(ada.page.locator('.recapped').first()).toBeVisible()
  await expectAccessible(ada.page, 'dou-dizhu-recap')
  await ada.page.keyboard.press('Escape')

  await ada.link('Replay').click()
  const caption = ada.page.getByRole('main').getByRole('status')
  await expect(caption).toContainText('The cards are dealt.')
  await expect(ada.page.locator('.card-spread .card-face')).toHaveCount(51)
  for (const text of ['The landlord takes: ', ' plays: ', 'The stand-in for Landlady']) {
    while (!(await caption.innerText()).includes(text)) await ada.button('Forward').click()
  }
  for (const viewport of [sideways, upright]) {
    await ada.page.setViewportSize(viewport)
    await expect(ada.button('To the end')).toBeInViewport({ ratio: 1 })
  }
  await expectAccessible(ada.page, 'dou-dizhu-replay')
  await ada.button('To the end').click()
  await expect(caption).toContainText('The match is over.')
  await expect(ada.page.getByRole('img', { name: '0 cards left', exact: true })).toHaveCount(1)
})
