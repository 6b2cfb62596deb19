import { defineConfig } from '@playwright/test'
import type { GameFixtures } from '@seatkeeper/testkit/playwright'

export default defineConfig<GameFixtures>({
  testMatch: '*.spec.ts',
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { serverCommand: 'node --import tsx server.ts' },
})
