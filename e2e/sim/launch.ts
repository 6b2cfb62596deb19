import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Plugin } from 'esbuild'
import { execaNode } from 'execa'
import type { Break } from './breaks.ts'

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

async function sabotage({ name, file, from, to }: Break): Promise<Plugin> {
  const target = pathOf(`../../${file}`)
  const pieces = (await readFile(target, 'utf8')).split(from)
  if (pieces.length !== 2) throw new Error(`The break "${name}" needs ${file} to hold this exactly once: ${from}`)
  const contents = pieces.join(to)
  return {
    name,
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => (path === target ? { contents, loader: 'ts' } : undefined)),
  }
}

/** Runs the simulation from a bundle, as the server is run: `tsx` would slow every closure down to name it. */
export async function launchSim(args: string[], { broken, shown }: { broken?: Break; shown?: boolean } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-sim-'))
  const outfile = join(folder, 'sim.mjs')
  try {
    await build({
      entryPoints: [pathOf('main.ts')],
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      sourcemap: 'inline',
      banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url)" },
      plugins: broken ? [await sabotage(broken)] : [],
    })
    const { failed, stdout, stderr } = await execaNode(outfile, args, {
      nodeOptions: ['--expose-gc', '--enable-source-maps', '--max-semi-space-size=64'],
      stdio: shown ? 'inherit' : 'pipe',
      reject: false,
    })
    return { passed: !failed, output: String(stdout ?? ''), errors: String(stderr ?? '') }
  } finally {
    await rm(folder, { recursive: true })
  }
}

/** Plays seeds from 1 on with the break in place, until one fails. */
export async function firstCatch(broken: Break, runs: number) {
  const { output } = await launchSim(['--game', broken.game ?? 'hearts', '--runs', String(runs)], { broken })
  const [, seed, promise, detail] = /^Seed (\d+) broke "(.+?)": (.*)/m.exec(output) ?? []
  return seed === undefined ? undefined : { seeds: Number(seed), promise, detail }
}
