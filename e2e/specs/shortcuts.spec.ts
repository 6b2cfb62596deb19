import { expectAccessible } from '../fixtures/accessibility.ts'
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

/** Each player takes whatever turn comes, hand after hand, until `isReached` says so of one who is asked to move. */
async function playOn(players, { isAsked, move }, isReached) {
  let found
  async function step() {
    for (const player of players) {
      if (await player.nextHandButton.and(player.page.locator(':not([aria-disabled="true"])')).isVisible())
        await player.nextHandButton.click()
      if (!(await isAsked(player))) continue
      if (await isReached(player)) return (found = player)
      await move(player)
    }
    return undefined
  }
  await expect.poll(step, { intervals: [50], timeout: 0 }).toBeDefined()
  return found
}

test.describe('Hearts', () => {
  const turns = { isAsked: (player) => player.turn.isVisible(), move: (player) => player.play() }
  const longMatch = { Passing: 'hold', 'Play to': '200' }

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
    // Ben sits after Ada, so he has yet to follow a lead that she answers second or third.
    const isToFollow = async (player) => player === ada && [1, 2].includes((await ada.trick()).length)
    await playOn([ada, ben], turns, async (player) => (await isToFollow(player)) && (await ben.hand()).length > 2)
    const hand = await ben.hand()
    async function chooseAhead() {
      await ben.button('Choose ahead').click()
      await ben.choosable.last().click()
      await expect(queuedBy(ben)).toHaveAttribute('aria-pressed', 'true')
    }

    await expect(ben.choosable).toHaveCount(0)
    await ben.cards.first().click({ force: true })
    await expect(alertOf(ben)).toHaveText('It is not your turn. You can choose ahead.')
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
    await playOn([ada, ben], turns, (player) => player === ada)
    await ada.turn.dblclick()
    await expect(ada.cards).toHaveCount(12)
    await expect(ben.turn).toBeVisible()
    await expect(ada.choosable.first()).toBeVisible()
    await expect(queuedBy(ada)).toHaveCount(0)
  })

  test('a forced card plays itself, but not while the page is hidden', async ({ newPlayer }) => {
    const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
    await start(longMatch, ada, ben)
    const isForced = async ({ choosable, page }) =>
      (await choosable.count()) === 1 && (await page.locator('.shortcut').count()) === 0
    const player = await playOn([ada, ben], turns, isForced)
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
    for (const _ of [1, 2]) await expect(seconds).not.toHaveText(await seconds.innerText())
    await expect(card).toBeVisible()
    await show('visible')
    await expect(card).toBeHidden()
  })

  test('a certain rest is played out at once, and everyone sees by whom and with what', async ({ newPlayer }) => {
    test.slow()
    const [ada, ming] = [await newPlayer('Ada', phone), await newPlayer('小明', inChinese)]
    await start({ ...longMatch, 'Shooting the moon': 'subtract' }, ada, ming)
    const claimOf = (player) =>
      player.button(/^(Take the rest|No points left: finish|收下剩余各墩|已无分牌，直接打完)$/)
    const claimer = await playOn([ada, ming], turns, (player) => claimOf(player).isVisible())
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
  const turns = {
    isAsked: (player) => passOf(player).or(playOf(player)).first().isVisible(),
    async move(player) {
      if (await topBidOf(player).isVisible()) return topBidOf(player).click()
      if (!(await playOf(player).isVisible())) return passOf(player).click()
      await expect(async () => {
        await player.button(/^(Hint|提示)$/).click()
        await expect(playOf(player)).toBeEnabled({ timeout: 2000 })
      }).toPass()
      return playOf(player).click()
    },
  }
  const chooseGame = ({ page }) => page.getByRole('radio', { name: 'Dou Dizhu' }).check()

  test('a pass or a play chosen ahead is made in its turn, or dropped with the reason', async ({ newPlayer }) => {
    const players = [await newPlayer('Ada', phone), await newPlayer('Ben', phone), await newPlayer('Cy', phone)]
    await chooseGame(players[0])
    await start({}, ...players)
    const first = players.indexOf(await playOn(players, turns, () => true))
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
    await start({ 'Match length': '12' }, ada, ming)
    const cannotBeat = ada.page.getByText('Nothing in your hand beats it')
    await playOn([ada, ming], turns, () => cannotBeat.isVisible())
    const heard = await ming.page.getByRole('log').textContent()
    await prefer(ada, { playForced: true })
    await expect(ming.page.getByRole('log')).not.toHaveText(heard)
    await prefer(ada, { playForced: false, cloth: 'blue' })
    await expect(ada.page.locator('html')).toHaveAttribute('data-cloth', 'blue')

    const claimOf = (player) => player.button(/^(Go out now|直接打完)$/)
    const claimer = await playOn([ada, ming], turns, (player) => claimOf(player).isVisible())
    const held = await claimer.hand()
    await expectAccessible(claimer.page, 'dou-dizhu-claim-offered')
    await claimOf(claimer).click()
    await expect(ada.page.locator('.went-out')).toContainText(`${claimer.name} could not be stopped`)
    await expect(ming.page.locator('.went-out .card-face')).toHaveCount(held.length)
    await expectAccessible(ada.page, 'dou-dizhu-claimed')
  })
})
