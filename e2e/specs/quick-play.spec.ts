import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { repositoryRoot } from '@seatkeeper/testkit'
import { playUntil } from '../fixtures/table.ts'
import { expect, test } from '../fixtures/test.ts'

test('Quick play seats a visitor with bots, and the match is played to its result', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', { reducedMotion: 'no-preference' })
  await ada.button('Quick play').click()
  await expect(ada.cards).toHaveCount(13)
  await expect(ada.page).toHaveTitle(/Your turn/)

  await ada.pass()
  await expect(ada.page.getByRole('button', { name: /passed to you/ })).toHaveCount(3)
  await playUntil(ada.standings, ada)

  const points = (await ada.standings.getByText(/^\d+ points?$/).allInnerTexts()).map((text) => parseInt(text))
  expect(points).toHaveLength(4)
  expect(points).toEqual(points.toSorted((a, b) => a - b))
  expect([26, 78]).toContain(points.reduce((sum, each) => sum + each))

  await ada.button('Play again').click()
  await expect(ada.cards).toHaveCount(13)
})

test('a name in any script is kept as text, and an empty one is refused', async ({ newPlayer }) => {
  const { page } = await newPlayer('Ada')
  await page.getByRole('button', { name: 'Change name' }).click()
  await page.getByLabel('Your name').fill('   ')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('Type a name.')

  await page.getByLabel('Your name').fill('  <b>小明</b> {{x}} ')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.reload()
  await expect(page.getByText('<b>小明</b> {{x}}', { exact: true }).first()).toBeVisible()
})

test('the whole first page is at most 200 kB, even where it is only gzipped', async ({ newVisitor }) => {
  const ada = await newVisitor('Ada')
  const bodies: Promise<Buffer>[] = []
  ada.page.on('response', (response) => {
    const hasBody = response.status() === 200 && response.request().method() !== 'HEAD'
    if (hasBody && !response.url().includes('/socket.io/')) bodies.push(response.body())
  })
  await ada.open()
  await expect(ada.button('Quick play')).toBeVisible()
  await ada.page.waitForLoadState('networkidle')
  // The lobby is read again when anyone arrives, and a body that is asked for as the page closes would fail the test.
  ada.page.removeAllListeners('response')
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0)
  expect(bytes).toBeGreaterThan(50_000)
  expect(bytes).toBeLessThanOrEqual(200_000)
})

test('a script is sent as the build compressed it', async ({ request, server }) => {
  const [script] = /assets\/[^"]+\.js/.exec(await (await request.get(server.url)).text())
  for (const [encoding, extension] of Object.entries({ br: 'br', gzip: 'gz' })) {
    const { size } = await stat(join(repositoryRoot, 'dist/web', `${script}.${extension}`))
    const response = await request.get(`${server.url}/${script}`, { headers: { 'accept-encoding': encoding } })
    expect(response.headers()).toMatchObject({
      'content-encoding': encoding,
      'content-length': String(size),
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
    })
  }
})
