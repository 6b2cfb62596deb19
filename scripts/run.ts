import { fileURLToPath } from 'node:url'
import { execa } from 'execa'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** Runs a workspace's own program in `folder`, and says whether it passed. The program reports its own failure. */
export async function passes(program: string, args: string[], folder = root): Promise<boolean> {
  const result = await execa(program, args, { cwd: folder, preferLocal: true, stdio: 'inherit', reject: false })
  if (result.failed && result.exitCode === undefined) console.error(result.shortMessage)
  return !result.failed
}
