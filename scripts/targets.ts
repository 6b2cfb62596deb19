import { readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { type BuildOptions, build as bundle } from 'esbuild'
import { execa } from 'execa'
import { globSync } from 'tinyglobby'
import manifest from '../package.json' with { type: 'json' }
import { root } from './run.ts'
import type { Target } from './when-changed.ts'

const packageSources = ['packages/*/src/**', '{packages,games}/*/package.json', 'games/*/{rules,bots,ui}/**']

export const prismaClient: Target = {
  name: 'prisma',
  inputs: ['prisma/schema/**'],
  output: 'apps/server/src/platform/generated',
  build: () => execa('prisma', ['generate'], { cwd: root, preferLocal: true, env: { CHECKPOINT_DISABLE: '1' } }),
}

export const serverBundle: BuildOptions = {
  absWorkingDir: root,
  entryPoints: globSync(['apps/server/src/main.ts', '{apps/server,packages/store}/src/**/*.worker.ts'], { cwd: root }),
  entryNames: '[name]',
  outdir: 'dist/server',
  bundle: true,
  // So that a command loads only its own part.
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  sourcemap: true,
  sourcesContent: false,
  // The root package depends on just what cannot be bundled: packages with native code or files of their own.
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  // What it throws holds its errors, and `buildWhenChanged` prints that.
  logLevel: 'silent',
}

export const server: Target = {
  name: 'server',
  inputs: ['apps/server/src/**', ...packageSources],
  output: 'dist/server',
  build: () => bundle(serverBundle),
}

export const browserApps = globSync('apps/*/index.html', { cwd: root }).map((page) => basename(dirname(page)))

/** Once here, so that the process that runs the tables does not do it for each visitor. */
async function compressAssets(folder: string): Promise<void> {
  for (const file of globSync('assets/*.{js,css}', { cwd: folder, absolute: true })) {
    const code = await readFile(file)
    await writeFile(`${file}.br`, brotliCompressSync(code))
    // Over plain HTTP a browser takes no Brotli.
    await writeFile(`${file}.gz`, gzipSync(code, { level: 9 }))
  }
}

export function browserApp(name: string): Target {
  const output = `dist/${name}`
  const cwd = join(root, 'apps', name)
  return {
    name,
    inputs: [`apps/${name}/**`, ...packageSources],
    output,
    async build() {
      const env = { NODE_ENV: 'production' }
      await execa('vite', ['build', '--logLevel', 'error'], { cwd, preferLocal: true, env })
      await compressAssets(join(root, output))
    },
  }
}
