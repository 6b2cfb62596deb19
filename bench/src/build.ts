// No loader runs in a measured server or client: tsx names every closure as it is made, which slows a mass return.
import { join } from 'node:path'
import { type BuildOptions, build } from 'esbuild'
import { execa } from 'execa'
import { peers, programOf } from './contender.ts'

const peersFolder = join(import.meta.dirname, '../peers')
// As deep as testkit's source, which finds the repository's root from its own address.
const outdir = join(peersFolder, 'dist')
const bundling: BuildOptions = { outdir, bundle: true, platform: 'node', format: 'esm' }

export async function installPeers(): Promise<void> {
  const flags = ['--no-package-lock', '--no-audit', '--no-fund', '--ignore-scripts']
  await execa('npm', ['install', ...flags], { cwd: peersFolder })
  await build({
    ...bundling,
    absWorkingDir: peersFolder,
    entryPoints: [...new Set(peers.flatMap((peer) => [programOf(peer, 'server'), programOf(peer, 'client')]))],
    external: ['@colyseus/*', 'boardgame.io/*', 'socket.io', 'socket.io-client'],
  })
}

/** Gives the program that runs one trial. */
export async function buildTrial(): Promise<string> {
  await build({
    ...bundling,
    entryPoints: [join(import.meta.dirname, 'trial.ts')],
    // It finds its data beside its own code.
    external: ['@electric-sql/pglite'],
    // Bundled CommonJS packages still `require` Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  })
  return join(outdir, 'trial.js')
}
