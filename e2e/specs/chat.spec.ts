import { expectAccessible } from '../fixtures/accessibility.ts'
import { Console } from '../fixtures/console.ts'
import { startMatch } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

const lines = ({ page }) => page.getByRole('log', { name: 'Messages' }).locator('p')

async function say({ page }, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text)
  await page.keyboard.press('Enter')
}

test('chat stays text, outlasts a drop and a reload with no duplicate, and a player can be blocked', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  await ada.button('Chat').click()
  await say(ada, '<img src=x onerror=alert(1)> $t(title) {{name}}')
  await ben.button('Chat, 1 new message').click()

  ben.network.refuse()
  await expect(ben.overlay).toBeVisible()
  await ada.button('Good luck').click()
  await expect(lines(ada)).toHaveCount(2)
  ben.network.heal()
  await expect(ben.overlay).toBeHidden()
  await expect(lines(ben)).toHaveCount(2)

  // The server stores this line, and Ben never hears that it did.
  ben.network.blackHole('down')
  await say(ben, 'Once')
  await expect(lines(ada)).toHaveCount(3)
  ben.network.heal()
  const all = ['Ada <img src=x onerror=alert(1)> $t(title) {{name}}', 'Ada Good luck', 'Ben Once']
  await expect(lines(ben)).toHaveText(all)
  await ben.page.reload()
  await ben.button('Chat').click()
  for (const player of [ada, ben]) await expect(lines(player)).toHaveText(all)

  await ben.page.getByText('Block or report a player').click()
  await ben.button('Block').click()
  await expect(lines(ben)).toHaveText(['Ben Once'])
})

test('where WebSocket is blocked, a line whose poll is lost still arrives', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await ben.page.routeWebSocket(/./, (socket) => socket.close())
  await ben.page.reload()
  await startMatch(ada, ben)
  for (const player of [ada, ben]) await player.button('Chat').click()
  await say(ada, 'Heard')
  await expect(lines(ben)).toHaveCount(1)

  ben.network.blackHole('down')
  await say(ada, 'Missed')
  await expect(lines(ada)).toHaveCount(2)
  ben.network.heal()
  await expect(lines(ben)).toHaveText(['Ada Heard', 'Ada Missed'])
})

test('a report reaches the inbox with the chat, and a moderator mutes from it', async ({
  newPlayer,
  newVisitor,
  server,
}) => {
  const [ada, rude] = [await newPlayer('Ada'), await newPlayer('Rude')]
  await startMatch(ada, rude)
  await rude.button('Chat').click()
  await say(rude, 'You are <b>hopeless</b>')
  await ada.button('Chat, 1 new message').click()
  await ada.page.getByText('Block or report a player').click()
  await ada.button('Report').click()
  await ada.page.getByLabel('Anything to add').fill('Every hand')
  await expectAccessible(ada.page, 'report')
  await ada.button('Send report').click()
  await expect(ada.page.getByText('Your report has gone to the moderators.')).toBeVisible()

  const staff = await Console.join(await newVisitor('Chat moderator'), await server.adminLink())
  await staff.goTo('Inbox')
  await staff.page.getByRole('tab', { name: 'Reports 1' }).click()
  await expect(staff.page.getByRole('region', { name: 'Chat at the table' })).toContainText('You are <b>hopeless</b>')
  await expectAccessible(staff.page, 'reports')
  await staff.act('Mute', { Reason: 'Insults' })
  await expect(staff.page.getByText('No report is waiting.')).toBeVisible()

  await say(rude, 'And another thing')
  await expect(rude.page.getByText('A moderator has muted you.')).toBeVisible()
  await expect(rude.page.getByRole('textbox', { name: 'Message' })).toHaveValue('And another thing')
})
