import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

// Optimising the embedded database's WebAssembly doubles the cost of a start, and no test runs long enough to gain.
const unoptimised = '--liftoff-only'

export default defineConfig({
  test: {
    // Generous, because they only bound a hang: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Scenarios spend their time waiting for heartbeats and limits.
    maxConcurrency: 24,
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Loading the server anew for each file would add half a minute.
    isolate: false,
    execArgv: [unoptimised],
    env: { SERVER_NODE_FLAGS: unoptimised },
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
