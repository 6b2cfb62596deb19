import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { password } from '../fixtures/player.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

test.use({ settings: { ...briskSettings, door: { registration: 'invite-only', guests: false } } })

test('behind a closed door, a visitor registers by invitation, plays, and is outside again on logging out', async ({
  newVisitor,
  server,
}) => {
  const [ada, secretary] = [await newVisitor('Ada'), await newVisitor('Secretary')]
  await ada.open()
  await expect(ada.page.getByText('This server is for registered players.')).toBeVisible()
  await ada.link('New here? Register').click()
  await expect(ada.page.getByLabel('Invitation')).toBeVisible()
  await ada.enter(password)
  await expect(ada.page.getByRole('alert')).toContainText('You need an invitation')
  await expectAccessible(ada.page, 'the door')

  const staff = await Console.join(secretary, await server.adminLink())
  await staff.goTo('Invitations')
  await secretary.button('Invite players').click()
  await secretary.button('A new member').click()
  await staff.page.getByRole('dialog').getByRole('button', { name: 'Invite players' }).click()
  const link = new URL(await staff.page.getByLabel('Invitation link').inputValue())

  await expectAccessible(staff.page, 'invitations')

  await ada.open()
  await ada.open(link.pathname + link.hash)
  await expect(ada.page.getByLabel('Invitation')).toHaveValue(link.hash.slice(1))
  await ada.enter(password)
  await expect(ada.button('Quick play')).toBeVisible()
  await ada.link('Account').click()
  await ada.button('Log out').click()
  await expect(ada.heading('Log in')).toBeVisible()
  await ada.enter(password)
  await ada.button('Play with bots').click()
  await expect(ada.cards).toHaveCount(13)
})
