import { threeOpponents } from '../fixtures/rivals.ts'
import { startAtTurnOf } from '../fixtures/table.ts'
import { briskSettings, expect, test } from '../fixtures/test.ts'

test.use({ settings: { ...briskSettings, reconnect: { ladder: ['200ms'] } } })

async function openLab(player) {
  await player.button('Menu').click()
  await player.button('Network lab').click()
  const panel = player.page.getByRole('complementary', { name: 'Network lab' })
  return {
    log: panel.getByRole('list', { name: 'Client log' }),
    reading: (name) => panel.getByRole('group', { name, exact: true }).locator('b'),
    slider: (name) => panel.getByRole('slider', { name }),
  }
}

for (const [fault, reason] of [
  ['Cut', 'socket_error'],
  ['Black hole', 'heartbeat_timeout'],
]) {
  test(`“${fault}” is a real drop, and “Heal” works above the overlay`, async ({ newPlayer }) => {
    const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
    await startAtTurnOf(ada, ben)
    const lab = await openLab(ada)
    await ada.button(fault).click()
    await expect(ada.overlay).toBeVisible()
    await expect(lab.log).toContainText(`Dropped: ${reason}`)
    await expect(ben.button('Wait for them')).toBeVisible()

    await ada.button('Heal').click()
    await expect(ada.overlay).toBeHidden()
    await expect(lab.reading('State')).toHaveText('connected')
    await expect(ben.button('Wait for them')).toBeHidden()
  })
}

test('“Heal” brings back a client that has stopped retrying', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  await startAtTurnOf(ada)
  const lab = await openLab(ada)
  await ada.leave()
  await expect(ada.button('Back to lobby')).toBeVisible()
  await ada.button('Cut').click()
  await expect(lab.reading('State')).toHaveText('failed')
  await ada.button('Heal').click()
  await expect(lab.reading('State')).toHaveText('connected')
})

test('on a small phone the lab’s buttons and readings are in sight together', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', { viewport: { width: 360, height: 640 } })
  await startAtTurnOf(ada)
  const lab = await openLab(ada)
  await expect(lab.reading('Drops')).toBeInViewport({ ratio: 1 })
  await lab.slider('Timeout').scrollIntoViewIfNeeded()
  await expect(ada.button('Heal')).toBeInViewport({ ratio: 1 })
})

test('a move under delay waits in the outbox, and one whose confirmation is lost is played once', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Ada')
  await startAtTurnOf(ada)
  const lab = await openLab(ada)
  await ada.button('Delay').click()
  await ada.play()
  await expect(lab.reading('Outbox')).toHaveText('1')
  await expect(lab.log).toContainText(/Answer to command in \d{4} ms/)
  await ada.button('Heal').click()

  await ada.button('Lose next confirmation').click()
  await ada.play()
  await expect(ada.button('Lose next confirmation')).toHaveAttribute('aria-pressed', 'false')
  await expect(lab.reading('Outbox')).toHaveText('0')
  await expect(ada.turn).toBeVisible()
  await expect(ada.cards).toHaveCount(11)
})

test('the background pauses a lone player’s table; 1:1 kills a healthy line; closing the lab undoes both', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Ada')
  await startAtTurnOf(ada)
  const lab = await openLab(ada)
  await ada.button('Background').click()
  await expect(ada.heading('Paused')).toBeVisible()
  await ada.button('Heal').click()
  await expect(ada.heading('Paused')).toBeHidden()

  await expect(lab.reading('Drops')).toHaveText('0')
  await lab.slider('Timeout').fill('1000')
  await expect(lab.log).toContainText('Dropped: heartbeat_timeout')

  await ada.button('Cut').click()
  await expect(ada.overlay).toBeVisible()
  await ada.button('Close').click()
  await expect(ada.overlay).toBeHidden()
  await expect((await openLab(ada)).slider('Timeout')).toHaveValue('3000')
})

test('a ranked table has no lab', async ({ newPlayer, server }) => {
  const ada = await newPlayer('Labless')
  await ada.register()
  const opponents = await threeOpponents(server)
  try {
    await ada.queueForRanked()
    await expect(ada.cards).toHaveCount(13)
  } finally {
    for (const opponent of opponents) opponent.close()
  }

  await ada.button('Menu').click()
  await expect(ada.button('Leave match')).toBeVisible()
  await expect(ada.button('Network lab')).toHaveCount(0)
})
