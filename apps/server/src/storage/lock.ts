import { closeSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { tryLock } from 'fs-native-extensions'
import { StartupError } from '../startup-error.ts'

export class DirectoryLocked extends StartupError {}

/** Returns the way to unlock. The kernel holds the lock, so it also ends with the process, however that dies. */
export function lockDataDirectory(directory: string): () => void {
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  const file = openSync(join(directory, 'lock'), 'a')
  if (tryLock(file)) return () => closeSync(file)
  closeSync(file)
  throw new DirectoryLocked(`The data directory ${directory} is locked by another server. Stop it, or set DATA_DIR.`)
}
