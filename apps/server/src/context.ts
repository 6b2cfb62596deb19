import type { SharedRedis } from './cluster/redis.ts'
import type { Log } from './log.ts'
import type { Environment } from './settings/environment.ts'
import type { Settings } from './settings/schema.ts'
import type { Storage } from './storage/storage.ts'

/** What every feature is built on. */
export interface Context {
  /** This server's name among those that share a database. */
  node: string
  environment: Environment
  settings: Settings
  storage: Storage
  redis: SharedRedis | undefined
  log: Log
}
