import type { Player } from '../fixtures/player.ts'
import { expectPlayedOnce, gather, playUntil, startAtTurnOf, startMatch } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

test.use({ serviceWorkers: 'allow' })

// The longest file, and the last: it would otherwise leave the other workers idle.
test.describe.configure({ mode: 'parallel' })

const secondsLeft = async (player: Player) => Number(await player.seatOf(player).getByTitle('Seconds left').innerText())

test('a socket reset on the player’s turn keeps the hand and the deadline, with no overlay', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await startAtTurnOf(ada)
  const hand = await ada.hand()
  await expect.poll(() => secondsLeft(ada)).toBeLessThan(28)

  const socket = ada.page.waitForEvent('websocket')
  ada.network.reset()
  await (await socket).waitForEvent('framereceived', ({ payload }) => payload.includes('"restored"'))

  expect(await ada.hand()).toEqual(hand)
  expect(await secondsLeft(ada)).toBeLessThan(28)
  await ada.play()
  await expect(ada.turn).toBeVisible()
  expect(await ada.overlaysShown()).toBe(0)
})

test('a move whose confirmation is lost is played once', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await startAtTurnOf(ada)
  const hand = await ada.hand()

  // A browser masks what it sends, so the proxy cannot pick out the move: it loses every answer instead.
  ada.network.blackHole('down')
  const card = await ada.play()
  await expect(ada.overlay).toBeVisible()
  ada.network.heal()

  await expect(ada.overlay).toBeHidden()
  await expectPlayedOnce(ada, hand, card)
})

test('a lost move is sent again, with no second click', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await startAtTurnOf(ada)
  const hand = await ada.hand()

  ada.network.blackHole()
  const card = await ada.play()
  ada.network.heal()

  await expectPlayedOnce(ada, hand, card)
})

test('a card clicked offline is refused as stale once the stand-in has played', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startAtTurnOf(ada, ben)

  ada.network.blackHole()
  await ada.play()
  await expect(ben.seatOf(ada)).toContainText('Away: stand-in')
  await expect(ben.turn).toBeVisible()
  ada.network.heal()

  await expect(ada.page.getByText('That came too late')).toBeVisible()
  const byStandIn = await ada.page.getByText('the stand-in played').getByRole('img').count()
  expect(byStandIn).toBeGreaterThan(0)
  await playUntil(ada.turn, ben)
  await ada.page.reload()
  await expect(ada.turn).toBeVisible()
  await expect(ada.cards).toHaveCount(13 - byStandIn)
})

test('a reload in each phase brings back the same screen, and costs no card', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  const reloadKeepsHand = async () => {
    const hand = await ada.hand()
    await ada.page.reload()
    await expect.poll(() => ada.hand()).toEqual(hand)
    await expect(ada.page.getByText('the stand-in played')).toBeHidden()
  }

  const code = await gather(ada, ben)
  await ada.page.getByLabel('Play to').selectOption('50')
  await expect(ben.page.getByLabel('Play to')).toHaveValue('50')
  await ada.page.reload()
  await expect(ada.page.getByText(code, { exact: true })).toBeVisible()
  // A change of rules asks everyone to agree again.
  await ben.button('I’m ready').click()
  await ada.button('Start match').click()

  await expect(ada.passButton).toBeVisible()
  await reloadKeepsHand()
  await ada.pass()
  await reloadKeepsHand()
  await expect(ada.page.getByText('Waiting for the others to pass')).toBeVisible()

  await playUntil(ada.turn, ben)
  await reloadKeepsHand()
  await expect(ada.turn).toBeVisible()

  await playUntil(ada.nextHandButton, ada, ben)
  const scores = await ada.page.getByRole('table').innerText()
  await ada.page.reload()
  await expect(ada.page.getByRole('table')).toHaveText(scores, { useInnerText: true })
  await ada.nextHandButton.click()
  await ben.nextHandButton.click()
  await expect(ada.page.getByText('Pass three cards across').first()).toBeVisible()
})

test('a match that ends during an absence shows its result on return, and after a reload', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  ada.network.refuse()
  await expect(ada.overlay).toBeVisible()
  await playUntil(ben.standings, ben)
  const standings = await ben.standings.innerText()

  ada.network.heal()
  await expect(ada.standings).toHaveText(standings, { useInnerText: true })
  await ada.page.reload()
  await expect(ada.standings).toHaveText(standings, { useInnerText: true })

  await ada.button('Back to lobby').click()
  await ada.page.reload()
  await expect(ada.button('Quick play')).toBeVisible()
})

test('a second tab takes the seat, and the first does not fight back, even after an outage', async ({
  newPlayer,
  newTab,
}) => {
  const first = await newPlayer('Ada')
  await startAtTurnOf(first)
  const hand = await first.hand()
  const displaced = 'You are playing in another tab'

  const second = await newTab(first)
  await expect.poll(() => second.hand()).toEqual(hand)
  await expect(first.heading(displaced)).toBeVisible()

  await first.button('Play here').click()
  await expect(second.heading(displaced)).toBeVisible()
  await expect(first.turn).toBeVisible()

  first.network.refuse()
  await second.button('Play here').click()
  await expect(second.turn).toBeVisible()
  first.network.heal()
  await expect(first.heading(displaced)).toBeVisible()
  await second.play()
  await expect(second.turn).toBeVisible()
})

test('a page whose timers stop in the background comes back by beat, answer and catch-up', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  const traffic: string[] = []
  // A second attempt may begin by polling, which would carry messages that are not noted here.
  await ada.page.route(/transport=polling/, (route) => route.abort())
  ada.page.on('websocket', (socket) => {
    const note = (direction: string) => (frame: { payload: string | Buffer }) => {
      const name = /^42\["(\w+)"/.exec(String(frame.payload))?.[1]
      if (name) traffic.push(`${direction} ${name}`)
    }
    socket.on('framesent', note('sent')).on('framereceived', note('received'))
  })
  await ada.page.reload()
  await startMatch(ada, ben)
  await ada.pass()
  const devtools = await ada.page.context().newCDPSession(ada.page)
  const become = (state: string) =>
    devtools.send('Runtime.evaluate', {
      expression: `Object.defineProperty(document, 'visibilityState', { value: '${state}', configurable: true })
        document.dispatchEvent(new Event('visibilitychange'))`,
    })

  await devtools.send('Debugger.enable')
  async function freeze() {
    await become('hidden')
    await expect(ben.seatOf(ada)).toContainText('In another app')
    await devtools.send('Debugger.pause')
  }
  async function thaw() {
    traffic.length = 0
    await devtools.send('Debugger.resume')
    await become('visible')
    await expect(ben.seatOf(ada)).not.toContainText('In another app')
  }

  await freeze()
  // Ben's own clock measures out twice the heartbeat's timeout.
  const stoppedAt = await secondsLeft(ben)
  await expect.poll(() => secondsLeft(ben), { intervals: [250] }).toBeLessThan(stoppedAt - 6)
  await expect(ben.seatOf(ada)).toContainText('In another app')
  await thaw()
  expect(traffic).not.toContain('sent restore')
  expect(await ada.overlaysShown()).toBe(0)

  // This time the phone closes the socket of the frozen page, and the table moves on.
  await freeze()
  ada.network.reset()
  await ben.pass()
  await thaw()
  await expect(ada.cards).toHaveCount(13)
  const wayBack = ['sent beat', 'received beat', 'received restored']
  expect([...new Set(traffic)].filter((message) => wayBack.includes(message))).toEqual(wayBack)
})

test('after kill -9 in mid-trick, everyone is back in the same trick, and no clock has moved', async ({
  newPlayer,
  server,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startAtTurnOf(ada, ben)
  // Ben sits on Ada's left, so her card is followed by his, unless hers ends the trick.
  for (;;) {
    const completes = (await ada.page.locator('.pile:not(.taken) [data-played]').count()) === 3
    await ada.play()
    if (!completes) break
    await playUntil(ada.turn, ben)
  }
  await expect(ben.turn).toBeVisible()
  const seen = async () => ({ hands: [await ada.hand(), await ben.hand()], trick: await ben.trick() })
  const before = await seen()
  const clock = await secondsLeft(ben)

  await server.kill()
  await expect.poll(() => secondsLeft(ben), { intervals: [250] }).toBeLessThan(clock - 5)
  for (const player of [ada, ben]) await expect(player.overlay).toBeVisible()
  await server.start()
  for (const player of [ada, ben]) await expect(player.overlay).toBeHidden()

  expect(await secondsLeft(ben)).toBeGreaterThanOrEqual(clock - 5)
  expect(await seen()).toEqual(before)
  expect(await ada.trick()).toEqual(before.trick)
  await ben.play()
  await playUntil(ada.turn, ben)
})
