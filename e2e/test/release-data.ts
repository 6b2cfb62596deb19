import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const releasesFolder = join(import.meta.dirname, '../releases')

export const releaseFacts = (release) => JSON.parse(readFileSync(join(releasesFolder, release, 'facts.json'), 'utf8'))

/** A data directory as that release left it. */
export function unpackRelease(release) {
  const folder = mkdtempSync(join(tmpdir(), 'seatkeeper-release-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  execFileSync('tar', ['-xf', join(releasesFolder, release, 'embedded.tar.xz'), '-C', folder])
  return folder
}
