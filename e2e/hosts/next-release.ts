import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { globSync } from 'tinyglobby'

/** Writes today's build as a later release would be: each of the players' assets has another name. Gives its program. */
export function writeNextRelease(folder: string): string {
  mkdirSync(join(folder, 'dist/web/assets'), { recursive: true })
  cpSync(join(repositoryRoot, 'dist/server'), join(folder, 'dist/server'), { recursive: true })
  for (const shared of ['node_modules', 'package.json', 'prisma', 'dist/admin'])
    symlinkSync(join(repositoryRoot, shared), join(folder, shared))

  const files = globSync('dist/web/**', { cwd: repositoryRoot, ignore: '**/*.{br,gz}' })
  const assets = files.filter((file) => file.includes('/assets/')).map((file) => basename(file))
  const renamed = (text: string) =>
    assets.reduce((all, name) => all.replaceAll(name, name.replace('-', '-next-')), text)
  for (const file of files) {
    let text = renamed(readFileSync(join(repositoryRoot, file), 'latin1'))
    if (file.endsWith('service-worker.js')) text = text.replace(/[0-9a-f]{64}/, 'next')
    writeFileSync(join(folder, renamed(file)), text, 'latin1')
  }
  return join(folder, 'dist/server/main.js')
}
