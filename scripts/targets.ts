import { basename, dirname, join } from 'node:path'
import { type BuildOptions, build as bundle } from 'esbuild'
import { execa } from 'execa'
import { globSync } from 'tinyglobby'
import manifest from '../package.json' with { type: 'json' }
import { root } from './run.ts'
import type { Target } from './when-changed.ts'

const packageSources = ['packages/*/src/**', 'packages/*/package.json']

export const prismaClient: Target = {
  name: 'prisma',
  inputs: ['prisma/schema/**'],
  output: 'apps/server/src/generated',
  build: () => execa('prisma', ['generate'], { cwd: root, preferLocal: true, env: { CHECKPOINT_DISABLE: '1' } }),
}

export const serverBundle: BuildOptions = {
  absWorkingDir: root,
  entryPoints: globSync(['apps/server/src/main.ts', 'apps/server/src/**/*.worker.ts'], { cwd: root }),
  entryNames: '[name]',
  outdir: 'dist/server',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  sourcemap: true,
  sourcesContent: false,
  // The root package depends on just what cannot be bundled: packages with native code or files of their own.
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
}

export const server: Target = {
  name: 'server',
  inputs: ['apps/server/src/**', ...packageSources],
  output: 'dist/server',
  build: () => bundle(serverBundle),
}

export const browserApps = globSync('apps/*/index.html', { cwd: root }).map((page) => basename(dirname(page)))

export function browserApp(name: string): Target {
  return {
    name,
    inputs: [`apps/${name}/**`, ...packageSources],
    output: `dist/${name}`,
    build: () =>
      execa('vite', ['build'], { cwd: join(root, 'apps', name), preferLocal: true, env: { NODE_ENV: 'production' } }),
  }
}
