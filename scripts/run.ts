import { constants, setPriority } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { execa } from 'execa'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** Runs a workspace's own program in `folder`, and says whether it passed. The program reports its own failure. */
export async function passes(program: string, args: string[], folder = root): Promise<boolean> {
  const result = await execa(program, args, { cwd: folder, preferLocal: true, stdio: 'inherit', reject: false })
  if (result.failed && result.exitCode === undefined) console.error(result.shortMessage)
  return !result.failed
}

/** Starts a program on whatever processor time others leave. Its output is held until it is asked for. */
export function startInSpareTime(program: string, args: string[]): { passes(): Promise<boolean> } {
  const running = execa(program, args, { cwd: root, preferLocal: true, all: true, reject: false })
  if (running.pid !== undefined) setPriority(running.pid, constants.priority.PRIORITY_LOW)
  return {
    async passes() {
      const result = await running
      console.log(result.exitCode === undefined ? result.message : result.all)
      return !result.failed
    },
  }
}

/** Runs the browser tests, with this script's own arguments. */
export const browserTestsPass = () => passes('playwright', ['test', ...process.argv.slice(2)], join(root, 'e2e'))
