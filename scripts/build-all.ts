import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { root } from './run.ts'
import { browserApp, browserApps, prismaClient, server } from './targets.ts'
import { buildWhenChanged } from './when-changed.ts'

export async function buildAll(): Promise<void> {
  const bundles = [server, ...browserApps.map(browserApp)]
  await buildWhenChanged(prismaClient)
  await Promise.all(bundles.map(buildWhenChanged))

  // For `is-built.js`, which cannot load the targets themselves.
  await writeFile(join(root, 'dist/stamps/products.json'), JSON.stringify([prismaClient, ...bundles]))
}
