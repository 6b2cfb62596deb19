// Packs the five packages that serve any game, as JavaScript with types. In the workspace they run from their source.
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { execa } from 'execa'
import manifest from '../package.json' with { type: 'json' }
import { root } from './run.ts'

const libraries = ['protocol', 'table', 'host', 'client', 'testkit']
const destination = resolve(process.argv[2] ?? 'dist/libraries')

await mkdir(join(root, 'dist'), { recursive: true })
await mkdir(destination, { recursive: true })
const built = await mkdtemp(join(root, 'dist/packing-'))
try {
  const config = {
    extends: '../../tsconfig.json',
    include: libraries.map((name) => `../../packages/${name}/src`),
    compilerOptions: {
      noEmit: false,
      declaration: true,
      rewriteRelativeImportExtensions: true,
      rootDir: '../../packages',
      outDir: '.',
    },
    exclude: [],
  }
  await writeFile(join(built, 'tsconfig.json'), JSON.stringify(config))
  await execa('tsc', ['--project', built], { cwd: root, preferLocal: true, stdio: 'inherit' })

  for (const name of libraries) {
    const source = await readFile(join(root, 'packages', name, 'package.json'), 'utf8')
    const { devDependencies, ...published } = JSON.parse(
      source.replaceAll('workspace:*', manifest.version).replaceAll('.ts"', '.js"'),
    )
    await writeFile(join(built, name, 'package.json'), JSON.stringify(published, null, 2))
    await copyFile(join(root, 'LICENSE'), join(built, name, 'LICENSE'))
  }
  const folders = libraries.map((name) => `./${name}`)
  await execa('npm', ['pack', '--loglevel', 'error', '--pack-destination', destination, ...folders], {
    cwd: built,
    stdio: 'inherit',
  })
} finally {
  await rm(built, { recursive: true })
}
