import type { Log } from './log.ts'
import type { Environment } from './settings/environment.ts'
import type { Settings } from './settings/schema.ts'
import type { Storage } from './storage/storage.ts'

/** What every feature is built on. */
export interface Context {
  environment: Environment
  settings: Settings
  storage: Storage
  log: Log
}
