import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { repositoryRoot } from '@seatkeeper/testkit'
import { expect, test } from 'vitest'
import { stampFile } from '../../scripts/stamps.js'

const target = { name: 'broken', inputs: ['package.json'], output: 'dist/broken' }

const script = `
  import { execa } from 'execa'
  import { buildWhenChanged } from './scripts/when-changed.ts'
  await buildWhenChanged({
    ...${JSON.stringify(target)},
    build: () => execa('node', ['-e', 'console.error("Unexpected", "token"); process.exit(3)']),
  })
  console.log('went on')
`

test('a build that fails says why once, with no stack, and stops the command', () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '--eval', script],
    { cwd: repositoryRoot, encoding: 'utf8' },
  )
  expect(stderr).toContain('Could not build broken')
  expect(stderr.match(/Unexpected token/g)).toHaveLength(1)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(existsSync(stampFile(repositoryRoot, target))).toBe(false)
})
