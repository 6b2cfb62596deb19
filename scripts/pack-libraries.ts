import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { execa } from 'execa'
import { glob } from 'tinyglobby'
import manifest from '../package.json' with { type: 'json' }
import { answerHelp } from './help.ts'
import { root } from './run.ts'

answerHelp(
  'pack:libraries -- [folder]',
  'Packs the kit as tarballs of JavaScript with types, into the folder or dist/libraries.',
)

const libraries = ['protocol', 'table', 'host', 'store', 'gateway', 'client', 'react', 'cards', 'testkit']
const destination = resolve(process.argv[2] ?? 'dist/libraries')

await mkdir(join(root, 'dist'), { recursive: true })
await mkdir(destination, { recursive: true })
const built = await mkdtemp(join(root, 'dist/packing-'))
try {
  const config = {
    extends: '../../tsconfig.json',
    include: libraries.map((name) => `../../packages/${name}/src`),
    compilerOptions: {
      lib: ['es2023', 'dom', 'dom.iterable'],
      types: ['node', 'vite/client'],
      jsx: 'react-jsx',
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
  for (const sheet of await glob(
    libraries.map((name) => `${name}/src/**/*.css`),
    { cwd: join(root, 'packages') },
  )) {
    await copyFile(join(root, 'packages', sheet), join(built, sheet))
  }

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
