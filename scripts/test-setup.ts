import { prismaClient, server } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

/** Runs once before the tests that need a server. Its workers always run from the bundle. */
export async function setup(): Promise<void> {
  if (process.env.CI === 'true' && !process.env.TEST_DATABASE_URL) {
    throw new Error('TEST_DATABASE_URL is not set, and CI may not skip the tests on PostgreSQL.')
  }
  await buildWhenChanged(prismaClient)
  await buildWhenChanged(server)
}

export function teardown(): void {
  if (process.env.TEST_DATABASE_URL) return
  console.warn(
    'Skipped every test named "on PostgreSQL", because TEST_DATABASE_URL is not set.\n' +
      'To run them, set it to the URL of a PostgreSQL user who may create databases.',
  )
}
