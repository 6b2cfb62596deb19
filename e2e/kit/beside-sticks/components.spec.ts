import { expect, test, type Visitor } from '@seatkeeper/testkit/playwright'

const sees = ({ page }: Visitor, text: string) => expect(page.getByText(text).first()).toBeVisible()

test('a latecomer, a leaver, a second tab, the lab, and a page in other words and colours', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await ada.button('Play with bots').click()
  await ada.page.getByText('Invite a friend').click()
  await ben.open(await ada.page.getByLabel('Invite link').inputValue())
  await ben.page.getByLabel('Your name').fill('<b>{{name}}</b>')
  await ben.button('Join table').click()
  await sees(ben, 'Waiting for the host')
  await sees(ada, '<b>{{name}}</b> asks for a seat.')
  await ada.button('Let in').click()
  await sees(ben, '21 left')
  await expect(ben.page).not.toHaveURL(/join/)
  await expect(ben.page.getByTitle('Time to move').first()).toHaveText(/^0:\d\d$/)

  await ben.button('Leave match').click()
  await ben.page.getByRole('dialog').getByRole('button', { name: 'Leave match' }).click()
  await expect(ada.page.getByRole('list', { name: 'Seats' })).toContainText('Left')
  await ben.button('Take my seat back').click()
  await expect(ben.button('Leave match')).toBeVisible()

  const tab = await ada.page.context().newPage()
  await tab.goto(ada.page.url())
  await ada.button('Play here').click()
  await expect(tab.getByRole('button', { name: 'Play here' })).toBeVisible()

  await ada.button('Network lab').click()
  await ada.button('Cut').click()
  await expect(ada.overlay.getByRole('timer')).toHaveText(/^\d:\d\d$/)
  await ada.button('Heal').click()
  await expect(ada.overlay).toBeHidden()

  const zoe = await newPlayer('Zoé')
  await zoe.open('/themed/')
  await zoe.button('Jouer contre des robots').click()
  await sees(zoe, '21 left')
  zoe.network.refuse()
  await expect(zoe.overlay).toHaveAccessibleName('Connexion perdue')
  await expect(zoe.overlay).toContainText('Attempt')
  await expect(zoe.overlay).toHaveCSS('color', 'rgb(29, 35, 48)')
  await expect(zoe.button('Se reconnecter')).toHaveCSS('background-color', 'rgb(36, 87, 197)')
})
