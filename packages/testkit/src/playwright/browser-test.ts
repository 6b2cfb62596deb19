import { type BrowserContextOptions, test as base, expect } from '@playwright/test'
import { FaultProxy } from '../fault-proxy.ts'
import { findBrowser } from './find-browser.ts'
import { markOverlays, Visitor } from './visitor.ts'

export interface BrowserFixtures {
  /** The port that the fault proxies lead to. */
  entrance: number
  /** Starts a fault proxy, which ends with the test. */
  networks: (port?: number) => Promise<FaultProxy>
  /** A browser of its own behind its own fault proxy, with no page open yet. It leads to `port`, if given. */
  newBrowser: (name: string, options?: BrowserContextOptions & { port?: number }) => Promise<Visitor>
}

/** Browsers whose networks can be broken, for a server that you start yourself: give its port as `entrance`. */
export const browserTest = base.extend<BrowserFixtures>({
  launchOptions: [
    async ({ launchOptions, browserName }, use, { project }) => {
      const { channel } = project.use
      const isChosen = browserName !== 'chromium' || channel || launchOptions.channel || launchOptions.executablePath
      await use(isChosen ? launchOptions : { ...launchOptions, executablePath: findBrowser() })
    },
    { scope: 'worker' },
  ],

  entrance: [3000, { option: true }],

  networks: async ({ entrance }, use) => {
    const proxies: FaultProxy[] = []
    await use(async (port = entrance) => {
      const proxy = await FaultProxy.start(port)
      proxies.push(proxy)
      return proxy
    })
    await Promise.all(proxies.map((proxy) => proxy.close()))
  },

  newBrowser: async ({ browser, networks }, use, testInfo) => {
    const visitors: Visitor[] = []
    const thrownByPages: string[] = []
    await use(async (name, { port, ...options } = {}) => {
      const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...options })
      context.on('weberror', (thrown) => thrownByPages.push(thrown.error().stack ?? thrown.error().message))
      await context.addInitScript(markOverlays)
      const visitor = new Visitor(await context.newPage(), await networks(port), name)
      visitors.push(visitor)
      return visitor
    })
    const hasFailed = testInfo.status !== testInfo.expectedStatus || thrownByPages.length > 0
    for (const { page, name } of visitors) {
      if (hasFailed && !page.isClosed()) {
        await page.screenshot({ path: testInfo.outputPath(`${name}.png`), timeout: 5000 }).catch(() => undefined)
      }
      await page.context().close()
    }
    expect(thrownByPages, 'No page may throw').toEqual([])
  },
})
