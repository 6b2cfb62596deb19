import { dirname } from 'node:path'
import { type BrowserContextOptions, expect } from '@playwright/test'
import { GameServer } from '../game-server.ts'
import { browserTest } from './browser-test.ts'
import type { Visitor } from './visitor.ts'

export interface GameFixtures {
  /** Starts your server, from the folder of Playwright's config. `npm start` by default. */
  serverCommand: string
  /** More variables for it. */
  serverEnv: NodeJS.ProcessEnv
  /** One for each test, with no data yet. */
  server: GameServer
  /** A browser of its own behind its own fault proxy, with the page open. */
  newPlayer: (name: string, options?: BrowserContextOptions) => Promise<Visitor>
}

export const test = browserTest.extend<GameFixtures>({
  serverCommand: ['npm start', { option: true }],
  serverEnv: [{}, { option: true }],

  server: [
    async ({ serverCommand: command, serverEnv: env }, use, testInfo) => {
      const { configFile } = testInfo.config
      const server = await GameServer.launch({ command, env, cwd: configFile && dirname(configFile) })
      await use(server)
      await server.close()
      if (testInfo.status !== testInfo.expectedStatus) console.log(`The server said:\n${server.output}`)
    },
    { timeout: 120_000 },
  ],

  entrance: ({ server }, use) => use(server.port),

  newPlayer: async ({ newBrowser }, use) => {
    await use(async (name, options) => {
      const player = await newBrowser(name, options)
      await player.open()
      return player
    })
  },
})

/** Clicks through `GameTable`'s lobby and waiting room, in English. Players sit in this order, and bots after them. */
export async function startMatch(host: Visitor, ...guests: Visitor[]): Promise<void> {
  async function enter(player: Visitor, button: string): Promise<void> {
    await expect(player.button(button)).toBeVisible()
    // A server that names its players has no such field, and a game with a fixed number of seats no such choice.
    const [name, seats] = [player.page.getByLabel('Your name'), player.page.getByLabel('Number of seats')]
    if (await name.isVisible()) await name.fill(player.name)
    if ((await seats.isVisible()) && Number(await seats.inputValue()) <= guests.length) {
      await seats.selectOption(String(guests.length + 1))
    }
    await player.button(button).click()
  }

  await enter(host, 'Create table')
  const link = await host.page.getByLabel('Invite link').inputValue()
  for (const guest of guests) {
    await guest.open(link)
    await enter(guest, 'Join table')
    await guest.button('Ready').click()
  }
  await expect(host.page.getByText('Ready', { exact: true })).toHaveCount(guests.length)
  await host.button('Start').click()
  for (const player of [host, ...guests]) await expect(player.button('Leave table')).toBeHidden()
}
