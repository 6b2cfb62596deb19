import type { Player } from '../fixtures/player.ts'
import { gather, startAtTurnOf, startMatch } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

test('a friend joins by a code as people type it, sees the host’s rules, and can be removed', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  const code = await ada.createTable()
  await expect(ada.page.getByLabel('Invite link', { exact: true })).toHaveValue(`${ada.network.url}/join/${code}`)

  await ben.page.getByLabel('Invite code').fill('AEIOU')
  await ben.button('Join').click()
  await expect(ben.page.getByText('No open table has that code.')).toBeVisible()
  await ben.page.getByRole('link', { name: 'Back to lobby' }).click()
  await ben.page.getByLabel('Invite code').fill(` ${code.slice(0, 3)} - ${code.slice(3)} `.toLowerCase())
  await ben.button('Join').click()
  await expect(ben.heading('Waiting room')).toBeVisible()
  await expect(ada.button('Start match')).toBeDisabled()

  // With a slow line, each change is made before the one before it is confirmed.
  ada.network.delay(200)
  await ada.page.getByLabel('Play to').selectOption('50')
  await ada.page.getByLabel('The jack of diamonds').check()
  await ada.page.getByLabel('Bots').selectOption('simple')
  await ada.page.getByLabel('Time for a move').selectOption({ label: '10 minutes' })
  await expect(ben.page.getByLabel('Time for a move')).toHaveValue('600000')
  await expect(ben.page.getByLabel('Play to')).toHaveValue('50')
  await expect(ben.page.getByLabel('Bots')).toHaveValue('simple')
  await expect(ben.page.getByLabel('The jack of diamonds')).toBeChecked()
  await expect(ben.page.getByLabel('Play to')).toBeDisabled()

  await ada.button('Remove Ben').click()
  await ada.button('Cancel').click()
  await expect(ben.heading('Waiting room')).toBeVisible()
  await ada.button('Remove Ben').click()
  await ada.button('Remove').click()
  await expect(ben.page.getByText('The host removed you.')).toBeVisible()
  await ada.button('Leave table').click()
  await expect(ada.button('Quick play')).toBeVisible()
})

test('a friend who reads another page in the waiting room is called to the table as the match starts', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await gather(ada, ben)
  await ben.link('Leaderboard').click()
  await expect(ben.heading('Leaderboard')).toBeVisible()
  await ada.button('Start match').click()
  await expect(ben.cards).toHaveCount(13)
})

test('“Wait for them” pauses the table until a dropped friend is back', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startAtTurnOf(ada, ben)
  const hand = await ben.hand()

  ben.network.refuse()
  await ada.button('Wait for them').click()
  await expect(ada.heading('Paused')).toBeVisible()
  await expect(ada.page.getByText('Still away: Ben.')).toBeVisible()
  await expect(ada.choosable).toHaveCount(0)

  ben.network.heal()
  await expect(ada.page.getByText('Everyone is at the table.')).toBeVisible()
  await expect(ben.page.getByText('Ada paused the table.')).toBeVisible()
  await ben.button('Resume').click()
  await expect(ada.turn).toBeVisible()
  expect(await ben.hand()).toEqual(hand)

  await ben.leave()
  await ada.button('Menu').click()
  await ada.button('Pause').click()
  await expect(ada.page.getByText('Still away: Ben.')).toBeVisible()
})

test('the host lets a latecomer take a bot’s seat, and gives it to another once it is free', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  const code = await startAtTurnOf(ada)

  await ben.open(`/join/${code}`)
  await expect(ben.heading('Asking the host…')).toBeVisible()
  // Wren plays next after Ada, and so has played only if it led.
  const held = (await ada.trick()).length === 3 ? 12 : 13
  await ada.button('Replace Wren').click()
  await expect(ben.cards).toHaveCount(held)
  await expect(ada.seatOf(ben)).toBeVisible()

  await ben.leave()
  await expect(ada.seatOf(ben)).toContainText('Left')
  await ben.button('Take my seat back').click()
  await expect(ben.cards).toHaveCount(held)

  await ada.button('Menu').click()
  await ada.button('Remove Ben').click()
  await ada.button('Remove').click()
  await expect(ben.page.getByText('The host removed you.')).toBeVisible()
  await expect(ada.seatOf(ben)).toContainText('Removed')
  await ben.open(`/join/${code}`)
  await expect(ben.page.getByText('cannot return to it')).toBeVisible()

  const cy = await newPlayer('Cy')
  await cy.open(`/join/${code}`)
  await ada.button('Replace Ben').click()
  await expect(cy.cards).toHaveCount(held)
})

test('autoplay finishes a match, and a rematch brings the friends together again', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)

  await ada.handOver()
  await expect(ada.page.getByText(/The stand-in is playing for you\. [45]:\d\d left/)).toBeVisible()
  await expect(ben.seatOf(ada)).toContainText('Autoplay')
  await expect(ada.cards).toHaveCount(10)
  await ada.button('I’m back').click()
  await expect(ada.page.getByText('the stand-in played for you').getByRole('img')).toHaveCount(3)

  await ada.handOver()
  await ben.handOver()
  await expect(ben.standings).toBeVisible()
  await ben.link('Replay').click()
  await expect(ben.heading('Replay')).toBeVisible()
  await ada.button('Rematch').click()
  await expect(ben.page.getByText('Ada wants a rematch.')).toBeVisible()
  await ben.link('Leave the replay').click()
  await expect(ben.page.getByRole('main').getByText('Ada wants a rematch.')).toBeVisible()
  await ben.button('Rematch').click()
  await expect(ada.page.getByRole('list', { name: 'Players' })).toContainText('Ben')
})

async function startRematchWithout(host: Player, friend: Player) {
  await startMatch(host, friend)
  await host.handOver()
  await friend.handOver()
  await host.button('Rematch').click()
  const offer = friend.page.getByText(`${host.name} wants a rematch.`)
  await expect(offer).toBeVisible()
  await host.button('Start match').click()
  await expect(host.cards).toHaveCount(13)
  await expect(offer).toBeHidden()
}

test('a friend who accepts a rematch after it has started is let in by the host', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startRematchWithout(ada, ben)
  await ben.button('Rematch').click()
  await expect(ben.page.getByText('Asking the host…')).toBeVisible()
  await ada.button('Replace Wren').click()
  await expect(ben.seatOf(ada)).toContainText('Ada')
  await expect(ada.seatOf(ben)).toBeVisible()
})

test('a friend who is still asking when the rematch ends is told so, and opens no table', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startRematchWithout(ada, ben)
  await ben.button('Rematch').click()
  await expect(ada.button('Replace Wren')).toBeVisible()

  await ada.leave()
  await expect(ben.page.getByText('The rematch is over.')).toBeVisible()
  await expect(ben.standings).toBeVisible()
  await ben.button('Rematch').click()
  await expect(ben.heading('Waiting room')).toBeVisible()
})

test('on a phone the waiting room opens at its top, and takes the focus', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', { viewport: { width: 360, height: 640 } })
  await ada.button('Join').scrollIntoViewIfNeeded()
  await ada.createTable()
  await expect(ada.link('Seatkeeper')).toBeInViewport()
  await expect(ada.heading('Waiting room')).toBeFocused()
})
