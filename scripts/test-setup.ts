import { missingForAvahi } from '../e2e/hosts/avahi.ts'
import { missingForDiskImages } from '../e2e/hosts/disk-image.ts'
import { hasFirstRelease } from '../e2e/hosts/first-release.ts'
import { missingForNamespaces } from '../e2e/hosts/namespaces.ts'
import { missingForOwnPostgres } from '../e2e/hosts/postgres.ts'
import { missingForCluster } from '../packages/testkit/src/test-cluster.ts'
import { prismaClient, server } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

/** What each group of tests needs and this machine lacks. */
const missing = Object.entries({
  'on a cluster': missingForCluster(),
  'on a disk image': missingForDiskImages(),
  'on a LAN': [...missingForNamespaces(), ...missingForAvahi()],
  'on a PostgreSQL in New York': missingForOwnPostgres(),
}).flatMap(([name, lacking]) =>
  lacking.length > 0 ? `every test named "${name}", for lack of: ${lacking.join(', ')}` : [],
)

/** Runs once before the tests that need a server. Its workers always run from the bundle. */
export async function setup(): Promise<void> {
  if (process.env.CI === 'true' && missing.length > 0) {
    throw new Error(`CI may not skip ${missing.join('; nor ')}.`)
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
  for (const group of missing) console.warn(`Skipped ${group}.`)
  if (!hasFirstRelease) console.warn('Skipped the tests that run release 0.1.0, whose commit is not in this clone.')
}
