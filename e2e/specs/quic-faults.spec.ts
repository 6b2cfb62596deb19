import { lacksQuic, patientSettings, test as withQuic } from '../fixtures/quic.ts'
import { expectPlayedOnce, playUntil, startAtTurnOf } from '../fixtures/table.ts'
import { expect } from '../fixtures/test.ts'

const settings = { ...patientSettings, standIn: { after: '5s', think: '10ms' }, modes: { casual: { decision: '10m' } } }

const expectOnQuic = (player) => expect(player.page.locator('[data-transport="webtransport"]')).toBeVisible()

const test = withQuic.extend({
  /** Ada's turn, with her page on QUIC. Ben's browser has none, so her faults leave him alone. */
  table: async ({ ownServer, quicPort, newVisitor }, use) => {
    const { udp, env } = await quicPort()
    const { port } = await ownServer({ settings, env })
    const [ada, ben] = [await newVisitor('Ada', { port }), await newVisitor('Ben', { port })]
    await ben.page.addInitScript('delete window.WebTransport')
    for (const player of [ada, ben]) {
      await player.page.request.post(`${player.network.url}/api/session`)
      await player.page.request.patch(`${player.network.url}/api/me`, { data: { name: player.name } })
      await player.open()
    }
    await startAtTurnOf(ada, ben)
    await expectOnQuic(ada)
    await use({ ada, ben, udp, port })
  },
})

test.skip(lacksQuic, 'QUIC needs NODE_24')

for (const [lost, direction] of [
  ['confirmation', 'down'],
  ['packet', 'both'],
]) {
  test(`over QUIC, a move whose ${lost} is lost is played once`, async ({ table: { ada, ben, udp } }) => {
    const hand = await ada.hand()
    udp.blackHole(direction)
    const card = await ada.play()
    await expect.poll(() => udp.lost.up + udp.lost.down).toBeGreaterThan(2)
    udp.heal()

    await playUntil(ada.turn, ben)
    await expectPlayedOnce(ada, hand, card)
  })
}

test('over QUIC, packets vanish, the stand-in plays, and the player returns to a recap', async ({
  table: { ada, ben, udp },
}) => {
  ada.network.refuse()
  udp.blackHole()
  await expect(ada.overlay).toBeVisible()
  await expect(ben.seatOf(ada)).toContainText('Away: stand-in')
  await expect(ben.turn).toBeVisible()

  udp.heal()
  ada.network.heal()
  await expect(ada.page.getByText('the stand-in played for you')).toBeVisible()
  await expect(ben.seatOf(ada)).not.toContainText('Away')
})

test('over QUIC, a reload costs no card, and a second tab takes the seat and gives it back', async ({
  table: { ada, port },
  newTab,
}) => {
  const hand = await ada.hand()
  await ada.page.reload()
  await expectOnQuic(ada)
  expect(await ada.hand()).toEqual(hand)

  const second = await newTab(ada, port)
  await expectOnQuic(second)
  await expect(ada.heading('You are playing in another tab')).toBeVisible()
  await second.page.close({ runBeforeUnload: true })
  await expect(ada.cards).toHaveCount(hand.length)
})
