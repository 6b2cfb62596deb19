import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { promisify } from 'node:util'
import { cleared, repositoryRoot } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { briskMatches, eventually, finish, test } from './scenario.ts'

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout.trim()

async function emptyFolder() {
  const folder = await mkdtemp(path(tmpdir(), 'seatkeeper-package-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  return folder
}

const install = (folder, ...tarballs) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...tarballs.map((name) => `./${name}`))

test('the tarball, installed in an empty folder, serves both apps and a hand', { timeout: 300_000 }, async ({
  join,
}) => {
  const folder = await emptyFolder()
  const tarball = await run(repositoryRoot, 'npm', 'pack', '--silent', '--pack-destination', folder)
  await writeFile(path(folder, 'package.json'), '{}')
  await install(folder, tarball)
  expect(await run(folder, 'npx', '--no', '--', 'seatkeeper', '--version')).toBe(manifest.version)
  expect(await run(folder, 'npx', '--no', '--', 'seatkeeper', '--help')).toContain('DATA_DIR')

  await writeFile(path(folder, 'settings.yaml'), JSON.stringify(briskMatches))
  const env = { ...process.env, ...cleared, DATA_DIR: '', PORT: '0', CONFIG_FILE: 'settings.yaml' }
  const child = spawn(path(folder, 'node_modules/.bin/seatkeeper'), {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'close')
  onTestFinished(() => child.kill() && exited)
  let output = ''
  child.stdout.on('data', (text) => (output += text))
  await eventually(() => output.includes('Its data is in'))
  expect(output).toContain(path(folder, 'data'))

  const [, url, port] = /ready at (\S+:(\d+))/.exec(output)
  for (const page of ['/', '/admin/', '/api/docs']) expect(await (await fetch(url + page)).text()).toContain('<script')
  const player = await join({ url, port: Number(port) })
  await player.sit({ type: 'create_table', withBots: true })
  player.playOn()
  await player.until(({ place }) => place.kind === 'result')
  await finish([player])
})
