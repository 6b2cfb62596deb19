import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { root } from './run.ts'
import { hashOfInputs, isFresh, type Product, stampFile, stampOf } from './stamps.js'

export interface Target extends Product {
  build(): Promise<unknown>
}

export async function buildWhenChanged(target: Target): Promise<void> {
  if (isFresh(root, target)) return

  console.error(`Building ${target.name}`)
  // Taken first, so that a file saved during the build is built next time.
  const hash = hashOfInputs(root, target)
  const stamp = stampFile(root, target)
  await rm(stamp, { force: true })
  await rm(join(root, target.output), { recursive: true, force: true })
  await target.build().catch((error: Error) => {
    // The message holds the tool's own report. A stack would only show this script.
    console.error(`Could not build ${target.name}. ${error.message}`)
    process.exit(1)
  })
  await mkdir(dirname(stamp), { recursive: true })
  await writeFile(stamp, stampOf(root, target, hash))
}
