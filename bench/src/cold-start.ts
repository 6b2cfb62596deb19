import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import type { Duration } from '@seatkeeper/protocol'
import { cleared, repositoryRoot } from '@seatkeeper/testkit'
import { execa } from 'execa'

export interface StartResult {
  first: Duration
  later: Duration[]
}

/** Without what npm, pnpm and the benchmark have added, by which the clone would borrow this checkout's programs. */
function newcomersEnvironment(): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(pnpm_|npm_(?!config_registry)|NODE_ENV$|NODE_PATH$)/i.test(name),
  )
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'))
  return { ...Object.fromEntries(own), PATH: folders.join(delimiter) }
}

/** Until the page is served and a guest is let in. */
async function timeStart(clone: string, env: NodeJS.ProcessEnv): Promise<Duration> {
  const start = performance.now()
  // In a group of its own, so that the server under npm can be stopped with it.
  const npm = execa('npm', ['start'], { cwd: clone, env, extendEnv: false, detached: true, reject: false })
  try {
    for await (const line of npm.iterable({ preserveNewlines: false })) {
      const url = /is ready at (\S+)/.exec(line)?.[1]
      if (!url) continue
      const answers = await Promise.all([fetch(url), fetch(`${url}/api/session`, { method: 'POST' })])
      if (!answers.every(({ ok }) => ok)) break
      const took = performance.now() - start
      if (npm.pid) process.kill(-npm.pid, 'SIGTERM')
      return took
    }
    throw new Error(`npm start served no page:\n${(await npm).stderr}`)
  } finally {
    await npm
  }
}

/** In a clone of the last commit, with empty package caches. */
export async function measureStart(rounds: number): Promise<StartResult> {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-bench-'))
  const clone = join(folder, 'seatkeeper')
  const caches = {
    npm_config_cache: join(folder, 'npm'),
    XDG_DATA_HOME: join(folder, 'share'),
    XDG_CACHE_HOME: join(folder, 'cache'),
  }
  const env = { ...newcomersEnvironment(), ...cleared, ...caches, PORT: '0', DATA_DIR: '' }
  try {
    await execa('git', ['clone', '--quiet', repositoryRoot, clone])
    const result: StartResult = { first: await timeStart(clone, env), later: [] }
    while (result.later.length < rounds) result.later.push(await timeStart(clone, env))
    return result
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
