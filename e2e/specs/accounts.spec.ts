import { readFile } from 'node:fs/promises'
import { password } from '../fixtures/player.ts'
import { startAtTurnOf } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

test('a guest registers and keeps their history, changes the password, exports the data and deletes it', async ({
  newPlayer,
}) => {
  const zoe = await newPlayer('Zoë')
  const { page } = zoe
  await zoe.button('Play with bots').click()
  await zoe.handOver()
  await zoe.button('Back to lobby').click()
  await zoe.register()

  await zoe.link('Account').click()
  await page.getByLabel('Current password').fill(password)
  await page.getByLabel('New password').fill('a better one 密码')
  await zoe.button('Change password').click()
  await expect(page.getByText('Your password is changed')).toBeVisible()
  await zoe.button('Log out').click()
  await expect(page.getByText('You are logged out.')).toBeVisible()

  await zoe.link('Register').click()
  await zoe.enter(password, ' ZOE\u0308 ')
  await expect(page.getByRole('alert')).toHaveText('That name is taken.')
  await zoe.link('Log in').click()
  await expect(zoe.heading('Log in')).toBeVisible()
  await zoe.enter(password)
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.')
  await zoe.enter('a better one 密码', ' zoë ')
  await expect(page.getByText('Welcome back, Zoë.')).toBeVisible()
  await zoe.link('Profile').click()
  await expect(page.getByRole('row', { name: 'With bots' })).toContainText(/Place \d/)

  await zoe.link('Account').click()
  const download = page.waitForEvent('download')
  await zoe.link('Export my data').click()
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/"name": ?"Zoë"/)

  await zoe.button('Delete account').click()
  await page.getByRole('dialog').getByLabel('Password').fill('a better one 密码')
  await zoe.button('Delete for good').click()
  await expect(page.getByText('Your account is deleted.')).toBeVisible()
  await zoe.link('Log in').click()
  await zoe.enter('a better one 密码')
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.')
})

test('another device gets the seat only once the player confirms “Play here”', async ({ newPlayer }) => {
  const [phone, laptop] = await Promise.all([newPlayer('Yusuf'), newPlayer('Yusuf')])
  await phone.register()
  await startAtTurnOf(phone)
  const hand = await phone.hand()

  await laptop.link('Log in').click()
  await laptop.enter(password)
  await expect(laptop.heading('You are playing on another device')).toBeVisible()
  await expect(phone.turn).toBeVisible()

  await laptop.button('Play here').click()
  await expect(laptop.turn).toBeVisible()
  expect(await laptop.hand()).toEqual(hand)
  await expect(phone.heading('You are playing on another device')).toBeVisible()
})

test('a page whose code cannot be fetched says so, and a reload brings it', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await ada.page.route('**/Profile-*.js', (route) => route.abort())
  await ada.link('Profile').click()
  await expect(ada.heading('This page could not be shown')).toBeVisible()
  await ada.page.unrouteAll()
  await ada.button('Reload').click()
  await expect(ada.heading('Matches')).toBeVisible()
})
