import { missingForCluster } from '../packages/testkit/src/test-cluster.ts'
import { prismaClient, server } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

const missing = missingForCluster()

/** Runs once before the tests that need a server. Its workers always run from the bundle. */
export async function setup(): Promise<void> {
  if (process.env.CI === 'true' && missing.length > 0) {
    throw new Error(`CI may not skip the tests on PostgreSQL or on a cluster. It lacks: ${missing.join(', ')}.`)
  }
  await buildWhenChanged(prismaClient)
  await buildWhenChanged(server)
}

export function teardown(): void {
  if (!process.env.TEST_DATABASE_URL) {
    console.warn(
      'Skipped every test named "on PostgreSQL", because TEST_DATABASE_URL is not set.\n' +
        'To run them, set it to the URL of a PostgreSQL user who may create databases.',
    )
  }
  if (missing.length > 0) console.warn(`Skipped every test named "on a cluster", for lack of: ${missing.join(', ')}.`)
}
