import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { browserFlags, serverFlags } from '../scripts/test-flags.ts'
import { findBrowser } from './fixtures/browser.ts'

process.env.SERVER_NODE_FLAGS ??= serverFlags.join(' ')

export default defineConfig({
  testDir: 'specs',
  // Generous, because they only bound a hang.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // A test spends much of its time waiting for a timeout to pass, so even two cores run three.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions: { executablePath: findBrowser(), args: browserFlags } },
})
