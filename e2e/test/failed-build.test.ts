import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { repositoryRoot } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'
import { stampFile } from '../../scripts/stamps.js'

const target = { name: 'broken', inputs: ['package.json'], output: 'dist/broken' }

const failingBuilds = {
  'a program': `execa('node', ['-e', 'console.error("Expected", "identifier"); process.exit(3)'])`,
  'the server’s bundler': `bundle({ ...serverBundle, entryPoints: [], stdin: { contents: 'const = 1' }, write: false })`,
}

const scriptThatRuns = (build) => `
  import { build as bundle } from 'esbuild'
  import { execa } from 'execa'
  import { serverBundle } from './scripts/targets.ts'
  import { buildWhenChanged } from './scripts/when-changed.ts'
  await buildWhenChanged({ ...${JSON.stringify(target)}, build: () => ${build} })
  console.log('went on')
`

test.each(Object.entries(failingBuilds))('when %s fails, the build says why once, and stops', (_tool, build) => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '--eval', scriptThatRuns(build)],
    { cwd: repositoryRoot, encoding: 'utf8' },
  )
  expect(stderr).toContain('Could not build broken')
  expect(stderr.match(/Expected identifier/g)).toHaveLength(1)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(existsSync(stampFile(repositoryRoot, target))).toBe(false)
})
