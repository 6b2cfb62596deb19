import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// This module runs as its source file, or as part of a bundle in dist/server.
const packageRoot = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../../../..' : '../..', import.meta.url),
)

export const migrationsFolder = join(packageRoot, 'prisma/migrations')

export function builtApp(name: 'web' | 'admin'): string {
  return join(packageRoot, 'dist', name)
}

/** The bundle of `<name>.worker.ts`. A worker always runs built, since a thread inherits no TypeScript loader. */
export function workerFile(name: string): string {
  return join(packageRoot, 'dist/server', `${name}.worker.js`)
}
