import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { repositoryRoot, spawnServer } from './server-process.ts'

const cache = join(repositoryRoot, 'node_modules/.cache/seatkeeper')

async function migrationsHash(): Promise<string> {
  const folder = join(repositoryRoot, 'prisma/migrations')
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.sql')).sort()
  const hash = createHash('sha256')
  for (const file of files) hash.update(await readFile(join(folder, file)))
  return hash.digest('hex').slice(0, 12)
}

async function makeTemplate(template: string): Promise<void> {
  await mkdir(cache, { recursive: true })
  const draft = await mkdtemp(`${template}-draft-`)
  try {
    const server = spawnServer({ PORT: '0', DATA_DIR: draft })
    await server.ready
    server.signal('SIGTERM')
    await server.exited
    await rename(draft, template).catch((error: unknown) => {
      // Another test process may have finished its own first.
      if (!existsSync(template)) throw error
    })
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

/** Fills a data directory with an empty, migrated database, which saves the seconds that its first start takes. */
export async function copyDataTemplate(dataDirectory: string): Promise<void> {
  const template = join(cache, `data-${await migrationsHash()}`)
  if (!existsSync(template)) await makeTemplate(template)
  await cp(template, dataDirectory, { recursive: true })
}
