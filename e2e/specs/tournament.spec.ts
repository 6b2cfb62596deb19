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
