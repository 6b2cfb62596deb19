import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { glob } from 'tinyglobby'
import { root } from './run.ts'

export interface Target {
  name: string
  /** Globs, from the workspace's root. */
  inputs: string[]
  output: string
  build(): Promise<unknown>
}

const sharedInputs = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'scripts/targets.ts']

async function hashOf(inputs: string[]): Promise<string> {
  const files = await glob([...sharedInputs, ...inputs], { cwd: root, ignore: ['**/node_modules', '**/test'] })
  const hash = createHash('sha256')
  for (const file of files.sort()) hash.update(`${file}\0`).update(await readFile(join(root, file)))
  return hash.digest('hex')
}

/** Builds a target unless its output was made from inputs with the same content. */
export async function buildWhenChanged(target: Target): Promise<void> {
  const stamp = join(root, 'dist/stamps', target.name)
  const output = join(root, target.output)
  const hash = await hashOf(target.inputs)
  if (existsSync(output) && existsSync(stamp) && (await readFile(stamp, 'utf8')) === hash) return

  console.error(`Building ${target.name}`)
  await rm(stamp, { force: true })
  await rm(output, { recursive: true, force: true })
  await target.build()
  await mkdir(dirname(stamp), { recursive: true })
  await writeFile(stamp, hash)
}
