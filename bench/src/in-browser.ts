import { setTimeout as delay } from 'node:timers/promises'
import { type Browser, chromium, type Page } from '@playwright/test'
import { findBrowser } from '@seatkeeper/e2e/browser'
import { forwarding, startNginx } from '@seatkeeper/e2e/nginx'
import type { Duration } from '@seatkeeper/protocol'
import { FaultProxy, TestServer } from '@seatkeeper/testkit'

/** A null is something that had not happened when the wait for it ended. */
export interface Recovery {
  afterReset: (Duration | null)[]
  silenceNoticed: (Duration | null)[]
  afterShortTunnel: (Duration | null)[]
  afterLongTunnel: (Duration | null)[]
}

export type BrowserResult = Record<'direct' | 'http2', Recovery>

export const tunnels = { short: 20_000, long: 90_000 }
const samples = 10
const patience = 60_000

interface Victim {
  page: Page
  network: FaultProxy
}

function timeOf(happening: Promise<unknown>): Promise<Duration | null> {
  const start = performance.now()
  return happening.then(
    () => performance.now() - start,
    () => null,
  )
}

// Checked at each frame: a locator's own wait backs off to half a second.
const overlay = (page: Page, isShown: boolean) =>
  page.waitForFunction(`!!document.querySelector('[role="alertdialog"]') === ${isShown}`, undefined, {
    timeout: patience,
  })

/** Nothing shows on the page, so this goes by the answer that gives the seat back. */
function reset({ page, network }: Victim): Promise<Duration | null> {
  const restored = page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('"restored"')))
  network.reset()
  return timeOf(restored)
}

/** When it ends, the old connections stay dead without a word. */
async function tunnel({ page, network }: Victim, index: number, length: Duration) {
  // Spread over a heartbeat's interval and a retry's, so that every phase of each is met.
  await delay((index * 5_000) / samples)
  network.blackHole()
  const noticed = timeOf(overlay(page, true))
  await delay(length + (index * 2_000) / samples)
  network.letNewThrough()
  const back = await timeOf(overlay(page, false))
  return { noticed: await noticed, back }
}

async function measureRecovery(browser: Browser, scheme: string, port: number): Promise<Recovery> {
  const victims: Victim[] = []
  try {
    while (victims.length < samples) {
      const victim = {
        page: await browser.newPage({ ignoreHTTPSErrors: true, bypassCSP: true, locale: 'en' }),
        network: await FaultProxy.start(port),
      }
      victims.push(victim)
      await victim.page.goto(`${scheme}://127.0.0.1:${victim.network.port}`)
      await victim.page.getByRole('button', { name: 'Play with bots' }).click()
      await victim.page.getByRole('button', { name: 'Pass cards' }).waitFor()
    }
    const afterReset: Recovery['afterReset'] = []
    for (const victim of victims) afterReset.push(await reset(victim))
    const short = await Promise.all(victims.map((victim, index) => tunnel(victim, index, tunnels.short)))
    const long = await Promise.all(victims.map((victim, index) => tunnel(victim, index, tunnels.long)))
    return {
      afterReset,
      silenceNoticed: short.map(({ noticed }) => noticed),
      afterShortTunnel: short.map(({ back }) => back),
      afterLongTunnel: long.map(({ back }) => back),
    }
  } finally {
    await Promise.all(victims.flatMap(({ page, network }) => [page.close(), network.close()]))
  }
}

/** The players' app in Chromium, which has limits on its connections that a headless client has not. */
export async function measureInBrowser(): Promise<BrowserResult> {
  const server = await TestServer.launch()
  const nginx = await startNginx(`location / { proxy_pass ${server.url}; ${forwarding} }`, { tls: true })
  const browser = await chromium.launch({ executablePath: findBrowser() })
  try {
    return {
      direct: await measureRecovery(browser, 'http', server.port),
      http2: await measureRecovery(browser, 'https', nginx.port),
    }
  } finally {
    await Promise.all([browser.close(), nginx.stop(), server.close()])
  }
}
