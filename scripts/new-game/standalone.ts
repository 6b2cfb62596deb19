import { existsSync, readdirSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packLibraries } from '../libraries/pack.ts'
import { root } from '../run.ts'
import { type Files, starterFile, withDependencies, writeFiles } from './files.ts'
import { Mistake, type NewGame } from './request.ts'

const sticksFile = (path: string) => readFile(join(root, 'examples/sticks', path), 'utf8')

/** The starter's rules and screen, in the tutorial's project. */
export async function writeStandalone(folder: string, game: NewGame): Promise<void> {
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === '.git'))) {
    throw new Mistake(`${folder} exists, and is not an empty folder.`)
  }
  const files: Files = {
    '.gitignore': 'node_modules/\ndist/\ndata/\ntest-results/\n',
    'README.md': await starterFile('standalone/README.md', game),
    'browser.spec.ts': await starterFile('standalone/browser.spec.ts', game),
    'game.ts': await starterFile('rules/index.ts', game),
    'Screen.tsx': (await starterFile('ui/Screen.tsx', game)).replace('../rules/index.ts', './game.ts'),
    'screen.css': await starterFile('ui/screen.css', game),
    'index.html': (await sticksFile('index.html')).replace('Sticks', game.title),
  }
  for (const path of ['tsconfig.json', 'playwright.config.ts', 'server.ts', 'game.test.ts', 'main.tsx']) {
    files[path] = (await sticksFile(path))
      .replaceAll('sticks', 'game')
      .replace('{ Screen }', '{ Centre, Hand }')
      .replace(/( *)<Screen \/>/, '$1<Centre />\n$1<Hand />')
  }

  const packed = await packLibraries(join(folder, 'libraries'))
  const kit = Object.fromEntries(packed.map(({ name, filename }) => [name, `file:libraries/${filename}`]))
  files['package.json'] = withDependencies(await sticksFile('package.json'), kit, { name: game.id })
  await writeFiles(folder, files)
}
