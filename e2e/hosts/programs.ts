import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished, type TestContext } from 'vitest'
import which from 'which'

export const run = promisify(execFile)

export function skipWithout({ skip, task }: Pick<TestContext, 'skip' | 'task'>, program: string): void {
  if (which.sync(program, { nothrow: true })) return
  console.warn(`Skipped "${task.name}", for lack of ${program}.`)
  skip(`${program} is not installed`)
}

/** It is removed when the test ends. */
export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-test-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  return folder
}
