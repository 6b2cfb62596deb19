import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { serverFlags } from '../scripts/test-flags.ts'
import { findBrowser } from './fixtures/browser.ts'

process.env.SERVER_NODE_FLAGS ??= serverFlags.join(' ')

// A test's page closes too soon to repay the work of optimising its scripts.
const unoptimised = '--js-flags=--no-maglev --no-turbofan'

export default defineConfig({
  testDir: 'specs',
  // Generous, because they only bound a hang.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A test spends much of its time waiting for a timeout to pass, so even two cores run two.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions: { executablePath: findBrowser(), args: [unoptimised] } },
})
