import { defineConfig } from '@playwright/test'
import { findBrowser } from './fixtures/browser.ts'

export default defineConfig({
  testDir: 'specs',
  // Generous, because they only bound a hang.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: '50%',
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions: { executablePath: findBrowser() } },
})
