import type { Plugin } from 'esbuild'
import { execaNode, type ResultPromise } from 'execa'

/** Runs `program` anew after each build that succeeds. `node --watch` loses a file that a failed build deletes. */
export function runEachBuild(program: string): Plugin {
  let running: ResultPromise | undefined
  return {
    name: 'run each build',
    setup(bundler) {
      bundler.onEnd(async ({ errors }) => {
        if (errors.length > 0) return
        running?.kill()
        await running
        running = execaNode(program, {
          nodeOptions: ['--enable-source-maps'],
          ipc: false,
          stdio: 'inherit',
          reject: false,
        })
      })
      bundler.onDispose(() => running?.kill())
    },
  }
}
