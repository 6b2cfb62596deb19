import { expectAccessible } from '../fixtures/accessibility.ts'
import { playUntil, startRankedMatch } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

test.use({ settings: { ...briskSettings, modes: { ranked: { decision: '1m', disconnection: '4s' } } } })

test('of four in a ranked match, one is cut off past the window; all see their ratings and notices', async ({
  newPlayer,
}) => {
  const [ada, ben, cy, di] = await Promise.all([newPlayer('Ada'), newPlayer('Ben'), newPlayer('Cy'), newPlayer('Di')])
  const stayers = [ben, cy, di]
  await startRankedMatch(ada, ...stayers)

  await ben.button('Menu').click()
  await ben.button('Leave match').click()
  await expect(ben.page.getByRole('dialog')).toContainText('You lose 50 rating points.')
  await expect(ben.page.getByRole('dialog')).toContainText('banned from matchmaking for 5 minutes')
  await ben.button('Stay').click()

  ada.network.blackHole()
  await expect(ben.seatOf(ada)).toContainText('Left: stand-in')
  await expect(ada.overlay).toContainText('Only the server can say')
  ada.network.heal()
  await expect(ada.heading('You abandoned the match')).toBeVisible()
  const notices = ada.page.getByRole('region', { name: 'Notices' })
  await expect(notices.getByRole('article')).toHaveCount(1)
  await expect(notices).toContainText(/Ranked match #\w+/)
  await expect(notices).toContainText('You were disconnected for 4 seconds')
  await expect(notices).toContainText('50 rating points were deducted.')
  await expect(notices.getByRole('timer')).toHaveText(/^(4:\d\d|5:00)$/)
  await expectAccessible(ada.page, 'abandoned')

  await Promise.all([cy.handOver(), di.handOver()])
  await playUntil(ben.standings, ben)
  await expect(ben.standings.getByRole('listitem').last()).toContainText(/Ada.*Left/)
  const places = new Map<string, number>()
  for (const { name } of stayers) {
    const row = ben.standings.getByRole('listitem').filter({ hasText: name })
    places.set(name, Number(await row.locator('.place').innerText()))
  }
  // Equals stake 16 points with each other stayer, so each pair exchanges 8.
  const ratingOf = (name: string) =>
    [...places.values()].reduce((rating, place) => rating + 8 * Math.sign(place - (places.get(name) ?? 0)), 1500)
  for (const stayer of stayers) {
    await expect(stayer.page.getByText(`Your rating is now ${ratingOf(stayer.name)}`)).toBeVisible()
    await stayer.button('Back to lobby').click()
    await expect(stayer.button('Ranked')).toBeVisible()
    await expect(stayer.page.getByRole('region', { name: 'Notices' })).toBeHidden()
  }
  await ben.link('Leaderboard').click()
  for (const { name } of stayers) {
    await expect(ben.page.getByRole('row', { name })).toContainText(String(ratingOf(name)))
  }
  await expectAccessible(ben.page, 'leaderboard')

  await ada.button('Back to lobby').click()
  await ada.button('Quick play').click()
  await expect(ada.page.getByText('You are banned from matchmaking for now.')).toBeVisible()
  await expectAccessible(ada.page, 'lobby with a ban')
  await ada.button('Ranked').click()
  await expect(ada.page.getByRole('dialog')).toContainText('Yours is 1450.')
  await expect(ada.button('Find a match')).toBeDisabled()
  await ada.button('Close').click()

  await ada.link('Profile').click()
  await expect(ada.page.getByRole('row', { name: 'Abandoned' })).toContainText('−50')
  await expect(ada.page.getByRole('region', { name: 'Record' })).toContainText('It counts towards later penalties')
  await expectAccessible(ada.page, 'profile')
  await ada.button('Appeal').click()
  await ada.page.getByLabel('What happened?').fill('A tunnel. <b>Sorry</b>')
  await expectAccessible(ada.page, 'appeal')
  await ada.button('Send appeal').click()
  await expect(ada.page.getByText('You wrote: A tunnel. <b>Sorry</b>')).toBeVisible()
  await expect(ada.button('Appeal')).toBeHidden()
})
