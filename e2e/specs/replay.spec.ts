import { Console } from '../fixtures/console.ts'
import { startAtTurnOf } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

const smallPhones = [
  { width: 740, height: 360 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
]

/** The texts of each pair that covers one another. */
const overlaps = (parts) =>
  parts.evaluateAll((all) =>
    all.flatMap((part, index) =>
      all.slice(0, index).flatMap((other) => {
        const [a, b] = [part.getBoundingClientRect(), other.getBoundingClientRect()]
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
        return meet ? [[part.textContent, other.textContent]] : []
      }),
    ),
  )

test('a replay shows every hand and marks the stand-in, from the profile and from the console', async ({
  newPlayer,
  server,
}) => {
  const ada = await newPlayer('Replayed')
  await startAtTurnOf(ada)
  await ada.play()
  await ada.handOver()
  await expect(ada.standings).toBeVisible()
  await ada.link('Profile').click()
  await ada.link('Replay').click()

  const caption = ada.page.getByRole('main').getByRole('status')
  await expect(caption).toContainText('The cards are dealt.')
  await expect(ada.page.locator('.open-hand > *')).toHaveCount(39)
  for (const viewport of smallPhones) {
    await ada.page.setViewportSize(viewport)
    await expect(ada.button('To the end')).toBeInViewport({ ratio: 1 })
    await expect.poll(() => overlaps(ada.page.locator('.plate, .open-hand, .replay-hand > :first-child'))).toEqual([])
  }
  const stepTo = async (text) => {
    while (!(await caption.innerText()).includes(text)) await ada.button('Forward').click()
  }
  await stepTo('Replayed passes the')
  await stepTo('Replayed plays the')
  await stepTo('The stand-in for Replayed plays the')
  await ada.button('To the end').click()
  await expect(caption).toContainText('The match is over.')
  await expect(ada.page.locator('.open-hand > *')).toHaveCount(0)

  const outsider = await newPlayer('Replay outsider')
  const path = new URL(ada.page.url()).pathname
  await outsider.open(path)
  await expect(outsider.heading('This replay cannot be shown')).toBeVisible()
  const staff = await Console.join(outsider, await server.adminLink())
  await staff.open(path.replace('replays', 'rooms'))
  const opened = staff.page.context().waitForEvent('page')
  await outsider.link('Replay').click()
  await expect((await opened).getByText('The cards are dealt.')).toBeVisible()
})
