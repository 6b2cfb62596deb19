// npm runs this before it packs, and after it clones a git URL. pnpm runs it at every install, where it must do nothing.
// It is plain JavaScript because nothing is installed yet.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const npm = process.env.npm_execpath ?? ''

if (npm.endsWith('npm-cli.js')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'))
  // `npm pack` prints the tarball's name on standard output, and scripts read it.
  /** @type {import('node:child_process').ExecFileSyncOptions} */
  const options = { stdio: ['ignore', process.stderr, process.stderr], env: { ...process.env, CI: 'true' } }
  /** @param {string[]} args */
  const pnpm = (...args) =>
    execFileSync(process.execPath, [npm, 'exec', '--yes', '--', packageManager, ...args], options)
  pnpm('install', '--frozen-lockfile')
  pnpm('exec', 'tsx', 'scripts/build.ts')
}
