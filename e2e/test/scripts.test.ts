import { repositoryRoot } from '@seatkeeper/testkit'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }

const runByNpm = ['prepare', 'prestart']

test.each(Object.keys(manifest.scripts).filter((name) => !runByNpm.includes(name)))(
  '`npm run %s -- --help` says what it does',
  async (name) => {
    const { stdout } = await execa('npm', ['run', '--silent', name, '--', '--help'], { cwd: repositoryRoot })
    expect(stdout).toMatch(/^Usage: /m)
  },
)
