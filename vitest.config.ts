import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // Generous, because they only bound a hang: no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 90_000,
    // Scenarios spend their time waiting for heartbeats and limits.
    maxConcurrency: 24,
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Loading the server anew for each file would take a third of the run.
    isolate: false,
    setupFiles: 'scripts/seed-properties.ts',
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages/*,apps/web,apps/admin}/test/**/*.test.{ts,tsx}'] },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['{apps/server,e2e}/test/**/*.test.ts'],
          globalSetup: 'scripts/test-setup.ts',
        },
      },
    ],
  },
})
