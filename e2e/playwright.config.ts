import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { browserFlags, serverFlags } from '../scripts/test-flags.ts'
import { findBrowser } from './fixtures/browser.ts'

process.env.SERVER_NODE_FLAGS ??= serverFlags.join(' ')

export default defineConfig({
  testDir: 'specs',
  // Generous, because they only bound a hang.
  timeout: 420_000,
  expect: { timeout: 60_000 },
  // With more, two cores starve a page for longer than the tests' own heartbeats allow.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    launchOptions: { executablePath: findBrowser(), args: browserFlags },
    // Each browser would store the whole app. The files about reloads and tunnels allow it.
    serviceWorkers: 'block',
  },
})
