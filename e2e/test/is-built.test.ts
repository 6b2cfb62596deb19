import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { hashOfInputs, stampFile, stampOf } from '../../scripts/stamps.js'

const web = { name: 'web', inputs: ['apps/web/**'], output: 'dist/web' }
const server = { name: 'server', inputs: ['apps/server/src/**'], output: 'dist/server' }

function builtWorkspace() {
  const root = mkdtempSync(join(tmpdir(), 'seatkeeper-built-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  function write(file, text = 'changed') {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  const sources = ['pnpm-lock.yaml', 'apps/web/index.html', 'apps/server/src/main.ts']
  const installed = ['node_modules/.pnpm/lock.yaml', 'node_modules/tinyglobby/package.json']
  const outputs = ['dist/web/index.html', 'dist/web/assets/main.js', 'dist/server/main.js']
  for (const file of [...sources, ...installed, ...outputs]) write(file, 'built')
  write('dist/stamps/products.json', JSON.stringify([web, server]))
  for (const product of [web, server]) {
    writeFileSync(stampFile(root, product), stampOf(root, product, hashOfInputs(root, product)))
  }

  return {
    write,
    remove: (file) => rmSync(join(root, file), { recursive: true }),
    check: () =>
      spawnSync(process.execPath, [join(repositoryRoot, 'scripts/is-built.js')], { cwd: root, encoding: 'utf8' }),
  }
}

test('npm start builds nothing after a change to a test or a cache', () => {
  const { write, check } = builtWorkspace()
  write('apps/web/test/hand.test.ts')
  write('apps/web/node_modules/cache')
  expect(check()).toMatchObject({ status: 0, stderr: '' })
})

test.for([
  ['a changed source', 'write', 'apps/server/src/main.ts'],
  ['a new source', 'write', 'apps/web/src/page/icon.svg'],
  ['a deleted source', 'remove', 'apps/web/index.html'],
  ['a new lockfile', 'write', 'pnpm-lock.yaml'],
  ['an install from another branch', 'write', 'node_modules/.pnpm/lock.yaml'],
  ['deleted dependencies', 'remove', 'node_modules'],
  ['a deleted bundle', 'remove', 'dist/server'],
  ['a deleted part of a bundle', 'remove', 'dist/web/assets'],
  ['a build that was cut short', 'remove', 'dist/stamps/server'],
  ['no build at all', 'remove', 'dist'],
])('npm start builds after %s', ([, change, file]) => {
  const workspace = builtWorkspace()
  workspace[change](file)
  expect(workspace.check()).toMatchObject({ status: 1, stderr: '' })
})
