import { combinationOf, countsOf, playsFrom, takeFrom } from '@seatkeeper/dou-dizhu/rules'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { playQuicklyUntil } from '../fixtures/play-quickly.ts'
import { gather } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

const phone = { viewport: { width: 360, height: 640 } }
const inChinese = { ...phone, locale: 'zh-CN' }

test.use({ settings: { ...briskSettings, modes: { casual: { decision: '10m' } }, table: { nextHand: '10m' } } })

const queuedBy = ({ page }) => page.locator('[data-card].queued')
const alertOf = ({ page }) => page.getByRole('alert')
const withdrawOf = (player) => player.button(/^(Withdraw|取消预选)$/)

async function prefer({ page, network }, data) {
  await page.request.patch(`${network.url}/api/me/preferences`, { data, failOnStatusCode: true })
}

/** A private match. `choices` are the values of the waiting room's selects, by label. */
async function start(choices, host, ...guests) {
  const code = await gather(host)
  for (const [label, value] of Object.entries(choices))
    await host.page.getByLabel(label, { exact: true }).selectOption(value)
  for (const guest of guests) {
    await guest.open(`/join/${code}`)
    await guest.button(/^(I’m ready|准备)$/).click()
  }
  await host.button('Start match').click()
  for (const player of [host, ...guests]) await expect(player.cards.first()).toBeVisible()
}

test.describe('Hearts', () => {
  const longMatch = { Passing: 'hold', 'Play to': '200' }
  const onTurn = '[data-card][aria-disabled="false"]:not([aria-pressed])'

  /** Until Ada, in the first seat, answers a lead second or third. Ben sits after her, and so has yet to follow it. */
  function playUntilBenIsToFollow(ada, ben) {
    const pile = '.pile > :is(:nth-child(1), :nth-child(2)):last-child'
    const adaIsAsked = `.scene:has(${onTurn}):has([data-card]:nth-child(3)):has(.seat.south [aria-label="Ada"])`
    return playQuicklyUntil(`${adaIsAsked} ${pile}`, ada, ben)
  }

  test('a table plays by the house rules that its host chose, and its rules page tells them', async ({ newPlayer }) => {
    const ada = await newPlayer('Ada', phone)
    await gather(ada)
    await ada.page.getByLabel('Passing').selectOption('No passing')
    await ada.page.getByLabel('Shooting the moon').selectOption('26 off the shooter')
    await ada.page.getByLabel('Points may fall on the first trick').check()
    await expectAccessible(ada.page, 'house-rules')
    await ada.button('Start match').click()
    await ada.play()
    await ada.button('Menu').click()
    await ada.button('How to play').click()
    await expect(ada.page.getByRole('dialog')).toContainText(/No cards are passed.*even the first.*26 comes off/)
  })

  test('a card chosen ahead is marked, can be withdrawn, does not outlast a drop, and is played in its turn', async ({
    newPlayer,
  }) => {
    const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben', phone)]
    await start(longMatch, ada, ben)
    await playUntilBenIsToFollow(ada, ben)
    const hand = await ben.hand()
    async function chooseAhead() {
      await ben.button('Choose ahead').click()
      await ben.choosable.last().click()
      await expect(queuedBy(ben)).toHaveAttribute('aria-pressed', 'true')
    }

    await expect(ben.choosable).toHaveCount(0)
    await ben.cards.first().click({ force: true })
    await expect(alertOf(ben)).toHaveText('It is not your turn. Choose ahead?')
    await expectAccessible(ben.page, 'ahead-suggested')
    await chooseAhead()
    await expectAccessible(ben.page, 'ahead-chosen')
    await withdrawOf(ben).press('Enter')
    await expect(ben.choosable).toHaveCount(0)

    await chooseAhead()
    ben.network.reset()
    await expect(alertOf(ben)).toHaveText('Your choice was not played. The connection dropped.')
    await expect(queuedBy(ben)).toHaveCount(0)

    await chooseAhead()
    const card = await queuedBy(ben).getAttribute('data-card')
    await ada.play()
    await expect(ada.page.getByRole('log')).toContainText('Ben: ')
    await expect.poll(() => ben.hand()).toEqual(hand.filter((held) => held !== card))
    await expect(queuedBy(ben)).toHaveCount(0)
  })

  test('with the hand kept open, a double click plays one card and chooses no other', async ({ newPlayer }) => {
    const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
    await prefer(ada, { chooseAhead: true })
    await start(longMatch, ada, ben)
    await playUntilBenIsToFollow(ada, ben)
    const { length } = await ada.hand()
    await ada.turn.dblclick()
    await expect(ada.cards).toHaveCount(length - 1)
    await expect(ben.turn).toBeVisible()
    await expect(ada.choosable.first()).toBeVisible()
    await expect(queuedBy(ada)).toHaveCount(0)
  })

  test('a forced card plays itself, but not while the page is hidden', async ({ newPlayer }) => {
    const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
    await start(longMatch, ada, ben)
    const onlyCard = `.scene:not(:has(.claim)) .hand > :nth-child(1 of ${onTurn}):nth-last-child(1 of ${onTurn})`
    const player = await playQuicklyUntil(onlyCard, ada, ben)
    const card = player.card(await player.turn.getAttribute('data-card'))
    const show = (value) =>
      player.page.evaluate((state) => {
        Object.defineProperty(document, 'visibilityState', { value: state, configurable: true })
        document.dispatchEvent(new Event('visibilitychange'))
      }, value)

    await show('hidden')
    await prefer(player, { playForced: true, cloth: 'slate' })
    await expect(player.page.locator('html')).toHaveAttribute('data-cloth', 'slate')
    // Two seconds of their clock are more than a forced card waits.
    const seconds = player.seatOf(player).getByTitle('Seconds left')
    for (let tick = 0; tick < 2; tick++) await expect(seconds).not.toHaveText(await seconds.innerText())
    await expect(card).toBeVisible()
    await show('visible')
    await expect(card).toBeHidden()
  })

  test('a certain rest is played out at once, and everyone sees by whom and with what', async ({ newPlayer }) => {
    test.slow()
    const [ada, ming] = [await newPlayer('Ada', phone), await newPlayer('小明', inChinese)]
    for (const player of [ada, ming]) await prefer(player, { pace: 'fast' })
    await start({ ...longMatch, 'Shooting the moon': 'subtract' }, ada, ming)
    const claimOf = (player) =>
      player.button(/^(Take the rest|No points left: finish|收下剩余各墩|已无分牌，直接打完)$/)
    const claimer = await playQuicklyUntil('.button.claim', ada, ming)
    const held = await ada.hand()
    await expectAccessible(claimer.page, 'claim-offered')
    await claimOf(claimer).click()

    for (const { page } of [ada, ming]) {
      await expect(page.locator('.claimed')).toContainText(claimer.name)
      await expectAccessible(page, 'claimed')
    }
    await ada.button('Show cards').click()
    await expect(ada.page.locator('.cards-held', { hasText: 'Ada' }).getByRole('img')).toHaveCount(held.length)
    await expectAccessible(ada.page, 'claimed-cards')
  })
})

test.describe('Dou Dizhu', () => {
  const topBidOf = (player) => player.button(/^(Bid 3|3 分)$/)
  const passOf = (player) => player.button(/^(Pass|不叫|不出)$/)
  const playOf = (player) => player.button(/^(Play|出牌)$/)
  const chooseGame = ({ page }) => page.getByRole('radio', { name: 'Dou Dizhu' }).check()

  test('a pass or a play chosen ahead is made in its turn, or dropped with the reason', async ({ newPlayer }) => {
    const players = [await newPlayer('Ada', phone), await newPlayer('Ben', phone), await newPlayer('Cy', phone)]
    await chooseGame(players[0])
    await start({}, ...players)
    const first = (await Promise.all(players.map((player) => topBidOf(player).isVisible()))).indexOf(true)
    const [landlord, second, third] = [...players.slice(first), ...players.slice(0, first)]
    await topBidOf(landlord).click()

    // A pair cannot answer a single. Seventeen cards of fifteen ranks always hold one.
    const hand = await second.hand()
    const at = hand.findIndex((card, index) => card[0] === hand[index + 1]?.[0])
    await expect(second.button('Choose ahead')).toBeDisabled()
    for (const card of hand.slice(at, at + 2)) await second.card(card).click()
    await second.button('Choose ahead').click()
    await expect(queuedBy(second)).toHaveCount(2)
    await expectAccessible(second.page, 'dou-dizhu-ahead')
    await third.button('Skip my turn').click()
    await landlord.cards.last().click()
    await playOf(landlord).click()
    await expect(alertOf(second)).toContainText('Your choice was not played. Wrong kind to beat the single')
    await expect(second.cards).toHaveCount(17)
    await expectAccessible(second.page, 'dou-dizhu-ahead-dropped')

    await landlord.cards.last().click()
    await landlord.button('Choose ahead').click()
    await passOf(second).click()
    await expect(second.page.getByRole('log')).toContainText(`${third.name} passes.${landlord.name} plays: single`)
    await expect(landlord.cards).toHaveCount(18)
  })

  test('a forced pass makes itself, and a hand that cannot be stopped goes out at once', async ({ newPlayer }) => {
    test.slow()
    const [ada, ming] = [await newPlayer('Ada', phone), await newPlayer('小明', inChinese)]
    await chooseGame(ada)
    for (const player of [ada, ming]) await prefer(player, { pace: 'fast' })
    await start({ 'Match length': '12', Bots: 'simple' }, ada, ming)
    const stuck = await playQuicklyUntil('.button.alone', ada, ming)
    const log = (stuck === ada ? ming : ada).page.getByRole('log')
    const heard = await log.textContent()
    await prefer(stuck, { playForced: true })
    await expect(log).not.toHaveText(heard)

    const claimOf = (player) => player.button(/^(Go out now|直接打完)$/)
    const claimer = await playQuicklyUntil('.button.claim', ada, ming)
    const held = await claimer.hand()
    await expectAccessible(claimer.page, 'dou-dizhu-claim-offered')
    await claimOf(claimer).click()
    await expect(ada.page.locator('.went-out')).toContainText(`${claimer.name} could not be stopped`)
    await expect(ming.page.locator('.went-out .card-face')).toHaveCount(held.length)
    await expectAccessible(ada.page, 'dou-dizhu-claimed')
  })

  test('the hand is sorted as the player likes, and with one tap chosen a complete play needs no button', async ({
    newPlayer,
  }) => {
    const ada = await newPlayer('Ada', phone)
    await prefer(ada, { sortOrder: 'ascending', confirm: 'never', largeFaces: true, cardBack: 'gold', cloth: 'slate' })
    await chooseGame(ada)
    await start({}, ada)
    await playQuicklyUntil('.turn-buttons.playing:not(:has(.alone)) button', ada)
    const hand = await ada.hand()
    const strengths = hand.map((card) => '3456789TJQKA2BR'.indexOf(card[0]))
    expect(strengths).toEqual(strengths.toSorted((a, b) => a - b))
    await expectAccessible(ada.page, 'dou-dizhu-large-faces')

    // The largest play that would do leaves nothing to add.
    const lead = ada.page.locator('[data-played]:not(.spent)')
    const toBeat =
      (await lead.count()) > 0 ? combinationOf((await lead.getAttribute('data-played')).split(' ')) : undefined
    const [largest] = playsFrom(countsOf(hand), toBeat).toSorted((a, b) => b.strengths.length - a.strengths.length)
    const cards = takeFrom(hand, largest.strengths)
    for (const card of cards) await ada.card(card).click()
    await expect(ada.cards).toHaveCount(hand.length - cards.length)
  })
})
