import { expect, startMatch, test, type Visitor } from '@seatkeeper/testkit/playwright'

const cards = ({ page }: Visitor) => page.getByRole('region', { name: 'Your hand' }).getByRole('button')

test('a secret bid survives a cut connection and kill -9', async ({ newPlayer, server }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await startMatch(ada, ben)
  const bid = await cards(ada).first().innerText()
  await cards(ada).first().click()
  await expect(ada.page.getByText(`You bid ${bid}.`)).toBeVisible()

  ada.network.refuse()
  await expect(ada.overlay).toBeVisible()
  ada.network.heal()
  await expect(ada.overlay).toBeHidden()

  await server.kill()
  for (const { overlay } of [ada, ben]) await expect(overlay).toBeVisible()
  await server.start()
  for (const { overlay } of [ada, ben]) await expect(overlay).toBeHidden()

  await expect(ben.page.getByText('Ada bid')).toBeHidden()
  await cards(ben).first().click()
  for (const { page } of [ada, ben]) await expect(page.getByText(`Ada bid ${bid}`, { exact: true })).toBeVisible()
})
