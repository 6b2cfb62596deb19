import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { tryLock } from 'fs-native-extensions'
import { makeFolder } from './durable-files.ts'
import { StartupError } from './startup-error.ts'

export class DirectoryLocked extends StartupError {}

/** Returns the way to unlock. The kernel holds the lock, so it also ends with the process, however that dies. */
export function lockDataDirectory(directory: string): () => void {
  makeFolder(directory)
  // Windows locks only a file that is open for reading too.
  const file = openSync(join(directory, 'lock'), 'a+')
  if (tryLock(file)) return () => closeSync(file)
  closeSync(file)
  throw new DirectoryLocked(`The data directory ${directory} is locked by another server. Stop it, or set DATA_DIR.`)
}
