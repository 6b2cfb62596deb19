import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { gather } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

test.use({ settings: { ...briskSettings, club: { welcome: 'Run from a phone.' } } })

const phone = { viewport: { width: 360, height: 640 } }

test('the inbox opens at the report that waits, whose chat can be read', async ({ newPlayer, newVisitor, server }) => {
  const [ada, troll] = [await newPlayer('Ada'), await newPlayer('Troll')]
  await gather(ada, troll)
  await troll.button('Chat').click()
  await troll.page.getByRole('textbox', { name: 'Message' }).fill('Nobody wants you here')
  await troll.page.keyboard.press('Enter')
  await ada.button('Chat, 1 new message').click()
  await ada.page.getByText('Block or report a player').click()
  await ada.button('Report').click()
  await ada.button('Send report').click()

  const staff = await Console.join(await newVisitor('Volunteer', phone), await server.adminLink())
  await staff.open('/inbox')
  const said = await staff.page.getByText('Nobody wants you here').boundingBox()
  expect(said?.height, 'the height of one line').toBeLessThan(30)
  await expectAccessible(staff.page, 'report on a phone')
  await staff.page.getByRole('link', { name: 'Troll', exact: true }).click()
  await expect(staff.page.getByRole('heading', { name: 'Troll', exact: true })).toBeVisible()
  expect(new URL(staff.page.url()).search, 'what follows from the inbox to the next page').toBe('')
  await staff.page.goBack()
  await staff.page.getByRole('tab', { name: 'Appeals' }).click()
  await expect(staff.page.getByText('No appeal is waiting.')).toBeVisible()
})

test('settings are changed as they were typed, and reverted without scrolling sideways', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const staff = await Console.join(await newVisitor('Keeper', phone), await server.adminLink())
  const { page } = staff
  await staff.open('/settings')
  await expect(page.getByLabel('Welcome')).toBeDisabled()
  await expect(page.getByLabel('Welcome')).toHaveCSS('opacity', '1')

  const tournament = page.getByRole('region', { name: 'Tournament', exact: true })
  await tournament.getByLabel('Rating deducted').clear()
  await page.keyboard.type('7.5')
  await expect(tournament.getByText('Give a whole number')).toBeVisible()
  await tournament.getByLabel('Rating deducted').fill('100')
  await tournament.getByRole('textbox', { name: /^Matchmaking ban/ }).clear()
  await page.keyboard.type('1.5')
  const name = 'The Thursday Evening Card Club of Pudong'
  await page.getByLabel('Name', { exact: true }).fill(name)
  await staff.act('Save', { Reason: 'Agreed' })

  const ada = await newPlayer('Ada', phone)
  const [brand, language] = [await ada.link(name).boundingBox(), await ada.button('简体中文').boundingBox()]
  expect(language?.y, 'the header’s buttons are beside the name').toBeLessThan(Number(brand?.y) + Number(brand?.height))

  await staff.open('/audit')
  await expect(page.getByRole('row', { name: 'Agreed' })).toContainText(
    'Tournament · Matchmaking ban for an abandon: 1 day → 36 hours',
  )
  await staff.open('/settings?tab=history')
  await expect(page.getByRole('button', { name: 'Revert' })).toBeInViewport({ ratio: 1 })
  await expectAccessible(page, 'history on a phone')
  await staff.act('Revert', { Reason: 'Too long' })
  await expect(ada.link('Seatkeeper')).toBeVisible()
})
