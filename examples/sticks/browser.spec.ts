import { expect, startMatch, test } from '@seatkeeper/testkit/playwright'

test('a match survives a cut connection, and then kill -9', async ({ newPlayer, server }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  async function bothSee(text: string) {
    for (const { page } of [ada, ben]) await expect(page.getByText(text, { exact: true })).toBeVisible()
  }
  await startMatch(ada, ben)

  // It is Ada's turn when her network goes, so the stand-in moves for her.
  ada.network.refuse()
  await expect(ada.overlay).toContainText('Connection lost')
  await expect(ben.page.getByText('20 left')).toBeVisible()
  ada.network.heal()
  await expect(ada.page.getByText('The stand-in made 1 move for you.')).toBeVisible()
  await ben.button('Take 2').click()
  await bothSee('18 left')

  await server.kill()
  for (const { overlay } of [ada, ben]) await expect(overlay).toBeVisible()
  await server.start()
  for (const { overlay } of [ada, ben]) await expect(overlay).toBeHidden()
  await bothSee('18 left')

  const { button, yourTurn } = ada
  await expect(yourTurn).toBeVisible()
  await button('Take 2').click()
  for (let round = 0; round < 4; round++) {
    await ben.button('Take 1').click()
    await ada.button('Take 3').click()
  }
  await expect(ada.result).toBeVisible()
  await expect(ada.page.getByRole('heading', { name: 'You won' })).toBeVisible()
  await expect(ben.page.getByRole('heading', { name: 'Ada won' })).toBeVisible()
})
