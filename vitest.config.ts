import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { serverFlags, workerFlags } from './scripts/test-flags.ts'

// They use no socket and no real clock, so `npm test` can run them at the lowest priority.
const unit = [
  '{packages/!(testkit),games/*,apps/web,examples/starter}/test/**/*.test.{ts,tsx}',
  'packages/testkit/test/check-game.test.ts',
  'e2e/test/{simulation,tutorial}.test.ts',
]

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
    execArgv: workerFlags,
    env: { SERVER_NODE_FLAGS: serverFlags.join(' ') },
    setupFiles: 'scripts/seed-properties.ts',
    projects: [
      {
        extends: true,
        // On a busy machine, one may get no processor until the other suites end.
        test: { name: 'unit', include: unit, testTimeout: 1_200_000 },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['{packages/*,apps/*,e2e}/test/**/*.test.{ts,tsx}'],
          exclude: [...unit, '**/node_modules/**'],
          globalSetup: 'scripts/test-setup.ts',
        },
      },
    ],
  },
})
