import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { execa } from 'execa'
import { glob } from 'tinyglobby'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { libraries } from '../../scripts/libraries/pack.ts'
import { commit, hasFirstRelease } from '../hosts/first-release.ts'

const timeout = 600_000

let folder
const at = (...names) => path(folder, ...names)

/** As in a user's shell, which has none of the test runner's variables. */
async function run(cwd, command, env = {}) {
  const options = {
    cwd,
    shell: true,
    all: true,
    env: { NODE_ENV: undefined, VITEST: undefined, NO_COLOR: '1', ...env },
  }
  return (await execa(command, options)).all
}
const install = 'npm install --prefer-offline --no-audit --no-fund'

beforeAll(async () => {
  folder = await mkdtemp(path(tmpdir(), 'seatkeeper-libraries-'))
  await run(repositoryRoot, `npm run new-game -- sealed-bids --seats 6 --standalone "${at('bids')}"`)
}, timeout)
afterAll(() => rm(folder, { recursive: true, force: true }))

test('a standalone project, installed outside the clone, passes its own tests', { timeout }, async () => {
  expect(await run(at('bids'), `${install} && npm test`)).toMatch(/pass 1\n. fail 0.* 1 passed/s)
})

describe('the tutorial’s game, installed from the tarballs', { timeout }, () => {
  beforeAll(async () => {
    await cp(path(repositoryRoot, 'examples/sticks'), at('sticks'), { recursive: true })
    await cp(at('bids/libraries'), at('sticks/libraries'), { recursive: true })
    await run(at('sticks'), `${install} ./libraries/*.tgz`)
  }, timeout)

  // Only React's development build does what StrictMode asks.
  test('survives a cut and kill -9 in a browser, under StrictMode', async () => {
    expect(await run(at('sticks'), 'npm test', { NODE_ENV: 'development' })).toMatch(/pass 1\n. fail 0.* 1 passed/s)
  })

  test('has its types inferred, renders on a server, and has components that can be themed and translated', async () => {
    await cp(path(repositoryRoot, 'e2e/kit/beside-sticks'), at('sticks'), { recursive: true })
    expect(await run(at('sticks'), 'npx tsc && npx tsx --test on-a-server.test.tsx')).toMatch(/pass 2\n. fail 0/)
    const build = 'npx vite build && npx vite build themed --base /themed/ --outDir ../dist/themed'
    expect(await run(at('sticks'), `${build} && npx playwright test components`)).toContain('1 passed')
  })

  test.skipIf(!hasFirstRelease)('runs the example of release 0.1.0, on the layer beneath', async () => {
    await mkdir(at('sticks/released'))
    for (const file of ['game.ts', 'server.ts', 'faults.test.ts', 'tsconfig.json']) {
      const { stdout } = await execa('git', ['show', `${commit}:examples/sticks/${file}`], {
        cwd: repositoryRoot,
      })
      await writeFile(at('sticks/released', file), stdout)
    }
    const output = await run(at('sticks'), 'npx tsc -p released && node --test released/dist/faults.test.js')
    expect(output).toMatch(/pass 2\n. fail 0/)
  })

  test.for(libraries)('%s has a README and source maps, and passes publint and attw', async (name) => {
    const installed = at('sticks/node_modules/@seatkeeper', name)
    expect(await readFile(path(installed, 'README.md'), 'utf8')).toMatch(new RegExp(`^# @seatkeeper/${name}\n\n\\w`))
    for (const script of await glob('src/**/*.js', { cwd: installed, absolute: true })) {
      const { sources, sourcesContent } = JSON.parse(await readFile(`${script}.map`, 'utf8'))
      expect(sourcesContent).toHaveLength(sources.length)
    }
    const tarball = (await readdir(at('bids/libraries'))).find((file) => file.startsWith(`seatkeeper-${name}-`))
    const check = (program, ...args) =>
      execa(program, [at('bids/libraries', tarball), ...args], { cwd: path(repositoryRoot, 'e2e'), preferLocal: true })
    await check('publint', '--strict')
    await check('attw', '--profile', 'esm-only', '--no-definitely-typed', '--exclude-entrypoints', 'style.css')
  })
})
