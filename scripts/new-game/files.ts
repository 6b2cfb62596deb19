import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { root } from '../run.ts'
import type { NewGame } from './request.ts'

/** Texts by path. All are made before any is written, so that a mistake changes nothing. */
export type Files = Record<string, string>

export const starter = join(root, 'examples/starter')

export async function starterFile(path: string, { id, title, seats }: NewGame): Promise<string> {
  const text = await readFile(join(starter, path), 'utf8')
  return text.replaceAll('my-game', id).replaceAll('My game', title).replace('seats: 3,', `seats: ${seats},`)
}

export function withDependencies(manifest: string, added: Record<string, string>, changes: object = {}): string {
  const parsed = JSON.parse(manifest)
  const entries = Object.entries({ ...parsed.dependencies, ...added }).sort(([a], [b]) => (a < b ? -1 : 1))
  return `${JSON.stringify({ ...parsed, ...changes, dependencies: Object.fromEntries(entries) }, null, 2)}\n`
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), text)
  }
}
