import { tournamentsApi } from '@seatkeeper/api/admin'
import { register, StaffClient } from '@seatkeeper/api/headless'
import { expectAccessible } from '../fixtures/accessibility.ts'
import { readsOf } from '../fixtures/page-reads.ts'
import { password } from '../fixtures/player.ts'
import { expect, test } from '../fixtures/test.ts'

const reason = 'A test'

async function newTournament(server, name) {
  const staff = await StaffClient.join(server.url, await server.adminLink(), { name, password })
  const { id } = await staff.call(tournamentsApi.create, { name, reason })
  async function enter(entrant) {
    const { cookie } = await register(server.url, { name: entrant, password })
    const headers = { cookie, 'content-type': 'application/json' }
    await fetch(`${server.url}/api/tournaments/${id}/entry`, { method: 'POST', headers, body: '{"entered":true}' })
  }
  return { id, enter }
}

/** The paths of the API that the page reads from now on. */
function recordReads({ page }) {
  const paths = []
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url())
    if (request.method() === 'GET' && pathname.startsWith('/api/')) paths.push(pathname + search)
  })
  return paths
}

test("on reconnecting, each screen reads what the benchmark's pages read", async ({ newPlayer, server }) => {
  const { id: tournament } = await newTournament(server, 'Spring Cup')
  const ada = await newPlayer('Ada')
  const everything = recordReads(ada)
  async function expectReads(screen) {
    ada.network.refuse()
    await expect(ada.overlay).toBeVisible()
    const reads = recordReads(ada)
    ada.network.heal()
    await expect.poll(() => new Set(reads)).toEqual(new Set(readsOf(screen)))
  }

  await expect(ada.heading('Open tables')).toBeVisible()
  await expectReads({ kind: 'lobby' })
  await ada.open(`/tournaments/${tournament}`)
  await expect(ada.heading('Spring Cup')).toBeVisible()
  await expectReads({ kind: 'tournament', tournament })
  await ada.open()
  await ada.button('Play with bots').click()
  const chat = () => everything.find((path) => path.endsWith('/chat'))
  await expect.poll(chat).toBeDefined()
  await expectReads({ kind: 'table', table: chat().split('/')[3] })
})

test("a tournament's page asks nothing until it changes, follows it after a drop, and turns its pages", async ({
  newPlayer,
  server,
}) => {
  const { id, enter } = await newTournament(server, 'Summer Cup')
  const ada = await newPlayer('Ada')
  await ada.page.clock.install()
  await ada.open(`/tournaments/${id}`)
  await enter('First')
  await expect(ada.heading('1 entrant')).toBeVisible()

  const reads = recordReads(ada)
  for (let second = 0; second < 20; second++) {
    await ada.page.clock.runFor(1_000)
    await ada.page.evaluate(() => fetch('/healthz'))
  }
  // The notice of the sign-up may still have been on its way.
  expect(reads.filter((path) => path.endsWith(`${id}?page=1`)).length).toBeLessThanOrEqual(1)

  ada.network.refuse()
  await expect(ada.overlay).toBeVisible()
  ada.network.heal()
  await expect(ada.overlay).toBeHidden()
  for (let number = 2; number <= 101; number++) await enter(`Entrant ${number}`)
  await expect(ada.heading('101 entrants')).toBeVisible()
  await expect(ada.page.getByText('Entrant 101')).toBeHidden()
  await expectAccessible(ada.page, 'a large tournament')
  await ada.button('Next').click()
  await expect(ada.page.getByText('Entrant 101')).toBeVisible()
})

test('standings that change faster than they can be read still move on', async ({ newPlayer, server }) => {
  const { id, enter } = await newTournament(server, 'Autumn Cup')
  const ada = await newPlayer('Ada')
  let notices = 0
  ada.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (notices += Number(payload.includes('"changed"')))),
  )
  await ada.open(`/tournaments/${id}`)
  await enter('Early 1')
  await expect(ada.heading('1 entrant')).toBeVisible()

  // Every answer is overtaken by the notice of another sign-up.
  let entrants = 1
  await ada.page.route(`**/api/tournaments/${id}?page=1`, async (route) => {
    const [response, before] = [await route.fetch(), notices]
    await enter(`Early ${++entrants}`)
    await expect.poll(() => notices).toBeGreaterThan(before)
    await route.fulfill({ response })
  })
  await enter(`Early ${++entrants}`)
  await expect(ada.heading(/^([4-9]|\d\d) entrants$/)).toBeVisible()
  await ada.page.unrouteAll({ behavior: 'ignoreErrors' })
})

test('a page that is told to come back does so by itself, and no sooner', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada')
  const askedAt = []
  await ada.page.route('**/api/me', (route) => {
    askedAt.push(performance.now())
    const busy = { status: 503, headers: { 'retry-after': '1' }, json: { refused: 'unavailable', detail: 'busy' } }
    return askedAt.length === 1 ? route.fulfill(busy) : route.continue()
  })
  await ada.button('Change name').click()
  await ada.page.getByRole('dialog').getByRole('textbox').fill('Patience')
  await ada.button('Save').click()
  await expect(ada.page.getByText('Patience')).toBeVisible()
  expect(askedAt[1] - askedAt[0]).toBeGreaterThanOrEqual(1_000)
})
