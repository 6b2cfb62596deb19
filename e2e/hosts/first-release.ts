import { execSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'

export const commit = '47eb88a'
const built = join(tmpdir(), `seatkeeper-releases-${userInfo().username}`)

/** A shallow clone or a tarball does not have it. */
export const hasFirstRelease = spawnSync('git', ['cat-file', '-e', commit], { cwd: repositoryRoot }).status === 0

/** The `main.js` of release 0.1.0, built once from its own commit and lockfile. */
export function firstRelease(): string {
  const folder = join(built, commit)
  if (!existsSync(folder)) {
    mkdirSync(built, { recursive: true })
    const draft = mkdtempSync(`${folder}-`)
    try {
      execSync(`git archive ${commit} | tar -x -C "${draft}"`, { cwd: repositoryRoot })
      // The pnpm that runs the tests tells any other that there is nothing to install.
      const env = { ...process.env, pnpm_config_verify_deps_before_run: 'install' }
      execSync('npm run build', { cwd: draft, env, stdio: 'pipe' })
      // Another test process may have finished its own first.
      if (!existsSync(folder)) renameSync(draft, folder)
    } finally {
      rmSync(draft, { recursive: true, force: true })
    }
  }
  return join(folder, 'dist/server/main.js')
}
