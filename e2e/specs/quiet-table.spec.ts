import { gather, playUntil } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

// No heartbeat's answer arrives to redraw the page, so only its own clock can.
test.use({ settings: { ...briskSettings, heartbeat: { interval: '1m', timeout: '2m' } } })

test('a friend’s drop shows in the waiting room and at the table, with no further message', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await gather(ada, ben)
  await expect(ada.button('Start match')).toBeEnabled()
  ben.network.refuse()
  await expect(ada.page.getByText('Offline')).toBeVisible()

  ben.network.heal()
  await expect(ada.page.getByText('Offline')).toBeHidden()
  await ada.button('Start match').click()
  await Promise.all([ada.pass(), ben.pass()])
  await playUntil(ada.turn, ben)

  ben.network.refuse()
  await expect(ada.seatOf(ben)).toContainText(/Offline|Away: stand-in/)
  await expect(ada.button('Wait for them')).toBeVisible()
})
