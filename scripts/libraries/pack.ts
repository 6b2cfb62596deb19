import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { execa } from 'execa'
import { glob } from 'tinyglobby'
import manifest from '../../package.json' with { type: 'json' }
import { root } from '../run.ts'

export const libraries = ['protocol', 'table', 'host', 'store', 'gateway', 'client', 'react', 'cards', 'testkit']

const sourceOf = (name: string) => join(root, 'packages', name)

async function compile(built: string): Promise<void> {
  const config = {
    extends: '../../tsconfig.json',
    include: libraries.map((name) => `../../packages/${name}/src`),
    compilerOptions: {
      lib: ['es2023', 'dom', 'dom.iterable'],
      types: ['node', 'vite/client'],
      jsx: 'react-jsx',
      noEmit: false,
      declaration: true,
      sourceMap: true,
      inlineSources: true,
      rewriteRelativeImportExtensions: true,
      rootDir: '../../packages',
      outDir: '.',
    },
    exclude: [],
  }
  await writeFile(join(built, 'tsconfig.json'), JSON.stringify(config))
  await execa('tsc', ['--project', built], { cwd: root, preferLocal: true, stdio: 'inherit' })
}

/** The club's bundler splits the sheets with the code. Node cannot import one, so a package has them all in `style.css`. */
async function gatherStyles(name: string, folder: string): Promise<void> {
  const sheets = await glob('src/**/*.css', { cwd: sourceOf(name) })
  if (sheets.length === 0) return
  const inOrder = sheets.sort(
    (a, b) => Number(b === 'src/style.css') - Number(a === 'src/style.css') || (a < b ? -1 : 1),
  )
  const texts = await Promise.all(inOrder.map((sheet) => readFile(join(sourceOf(name), sheet), 'utf8')))
  await writeFile(join(folder, 'style.css'), texts.join('\n'))
  for (const file of await glob('src/**/*.{js,d.ts}', { cwd: folder, absolute: true })) {
    // The line stays, empty, for the source map.
    await writeFile(file, (await readFile(file, 'utf8')).replace(/^import ['"].*\.css['"];$/gm, ''))
  }
}

/** A map names its source as it lies in the package, and not as it lay from the build. */
async function localiseMaps(folder: string): Promise<void> {
  for (const file of await glob('src/**/*.js.map', { cwd: folder, absolute: true })) {
    const map: { sources: string[] } = JSON.parse(await readFile(file, 'utf8'))
    await writeFile(file, JSON.stringify({ ...map, sources: map.sources.map((path) => path.split('/').at(-1)) }))
  }
}

async function writeManifest(name: string, folder: string): Promise<void> {
  const source = await readFile(join(sourceOf(name), 'package.json'), 'utf8')
  const { devDependencies, exports, ...kept } = JSON.parse(source.replaceAll('workspace:*', manifest.version))
  const built = Object.entries<string>(exports).map(([entry, file]) => [
    entry,
    entry === './style.css' ? entry : { types: file.replace(/\.ts$/, '.d.ts'), default: file.replace(/\.ts$/, '.js') },
  ])
  const hasStyles = (await glob('style.css', { cwd: folder })).length > 0
  const entries = { ...Object.fromEntries(built), ...(hasStyles && { './style.css': './style.css' }) }
  const published = { ...kept, engines: manifest.engines, exports: { ...entries, './package.json': './package.json' } }
  await writeFile(join(folder, 'package.json'), JSON.stringify(published, null, 2))
}

/** Packs the kit into a folder, and gives each package's name with that of its tarball. */
export async function packLibraries(destination: string): Promise<{ name: string; filename: string }[]> {
  await mkdir(join(root, 'dist'), { recursive: true })
  const built = await mkdtemp(join(root, 'dist/packing-'))
  try {
    await compile(built)
    for (const name of libraries) {
      const folder = join(built, name)
      await gatherStyles(name, folder)
      await localiseMaps(folder)
      await writeManifest(name, folder)
      await copyFile(join(sourceOf(name), 'README.md'), join(folder, 'README.md'))
      await copyFile(join(root, 'LICENSE'), join(folder, 'LICENSE'))
    }
    await mkdir(destination, { recursive: true })
    const folders = libraries.map((name) => `./${name}`)
    await execa('npm', ['pack', '--loglevel', 'error', '--pack-destination', destination, ...folders], { cwd: built })
    return libraries.map((name) => ({
      name: `@seatkeeper/${name}`,
      filename: `seatkeeper-${name}-${manifest.version}.tgz`,
    }))
  } finally {
    await rm(built, { recursive: true })
  }
}
