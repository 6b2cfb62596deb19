import { resolve } from 'node:path'
import { count, type Policy, policyShape } from '@seatkeeper/protocol'
import { StartupError, type StoreLog } from '@seatkeeper/store'
import type { PlayableGame } from '@seatkeeper/table'
import * as z from 'zod'
import type { GatewayOptions } from '../options.ts'
import type { Hooks } from './hooks.ts'
import type { Identify } from './identity.ts'

const atLeastOne = z.int().min(1)

/** Those for one address leave room for a whole school behind it. */
const limits = z.strictObject({
  messageBytes: atLeastOne.default(8_192),
  messagesPerSecond: atLeastOne.default(100),
  sendBufferBytes: atLeastOne.default(524_288),
  connectionsPerAddress: atLeastOne.default(5_000),
  connectionsPerPlayer: atLeastOne.default(16),
  tables: atLeastOne.default(5_000),
  /** In 15 minutes. */
  newTablesPerAddress: atLeastOne.default(500),
})
export type Limits = z.infer<typeof limits>

type Some<Settings> = {
  [Name in keyof Settings]?: Settings[Name] extends number | string | unknown[] ? Settings[Name] : Some<Settings[Name]>
}

export interface TablesOptions extends Hooks, Pick<GatewayOptions, 'trustProxy'> {
  /** The first is meant where a request names none. Keep an old version here until its matches have ended. */
  games: PlayableGame[]
  /** Says who a request is. Without it, each browser is a guest. */
  identify?: Identify
  /** Holds the key, and the embedded database. `DATA_DIR`, or else `data`. */
  dataDir?: string
  /** PostgreSQL, in place of the embedded database. `DATABASE_URL` by default. */
  databaseUrl?: string
  /** On PostgreSQL, the schema for the kit's tables. `seatkeeper` by default. */
  schema?: string
  /** What the journal's key is derived from. `SECRET`, or else one that is made in `dataDir`. */
  secret?: string
  /** The address that players open, behind a proxy. `PUBLIC_URL` by default. */
  publicUrl?: string
  /** Clocks and limits of absence, in milliseconds. Tables are `casual`. */
  policy?: Some<Policy>
  limits?: Partial<Limits>
  /** Milliseconds for which an ended match is kept. 30 days by default. */
  keepEndedFor?: number
  /** `console` by default. */
  log?: StoreLog
}

const callback = z.instanceof(Function, { error: 'must be a function' }).optional()

/** Strict, since a misspelt `databaseUrl` or `onResult` would otherwise lose data in silence. */
const settings = z.strictObject({
  games: z.unknown(),
  identify: callback,
  onAbandon: callback,
  onResult: callback,
  trustProxy: z.unknown().optional(),
  log: z.unknown().optional(),
  dataDir: z
    .string()
    .transform((path) => resolve(path))
    .prefault('data'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@localhost/games')
    .optional(),
  schema: z.string().min(1).default('seatkeeper'),
  secret: z.string().min(1).optional(),
  publicUrl: z.url({ protocol: /^https?$/, error: 'must be an address such as https://games.example.org' }).optional(),
  policy: z
    .strictObject(policyShape(count))
    .refine(({ heartbeat }) => heartbeat.timeout >= 2 * heartbeat.interval, {
      path: ['heartbeat', 'timeout'],
      error: 'must be at least twice heartbeat.interval',
    })
    .prefault({}),
  limits: limits.prefault({}),
  keepEndedFor: count.default(30 * 24 * 3_600_000),
})
export type Settings = z.infer<typeof settings>

/** A variable that is empty counts as unset. */
export const variable = (name: string) => process.env[name]?.trim() || undefined

function requireGames(games: PlayableGame[]): void {
  if (!Array.isArray(games) || games.length === 0) throw new StartupError('games: must list at least one game')
  for (const [index, game] of games.entries()) {
    if (!game?.id || !Number.isInteger(game.version) || typeof game.choose !== 'function') {
      throw new StartupError(`games.${index}: must come from defineGame, or be a Game with id, version and choose`)
    }
    if (games.slice(0, index).some(({ id, version }) => id === game.id && version === game.version)) {
      throw new StartupError(`games.${index}: version ${game.version} of ${game.id} is listed twice`)
    }
  }
}

/** No value is echoed in an error, since some are secret. */
export function readSettings(options: TablesOptions): Settings {
  requireGames(options.games)
  const { data, error } = settings.safeParse({
    ...options,
    dataDir: options.dataDir ?? variable('DATA_DIR'),
    databaseUrl: options.databaseUrl ?? variable('DATABASE_URL'),
    secret: options.secret ?? variable('SECRET'),
    publicUrl: options.publicUrl ?? variable('PUBLIC_URL'),
  })
  if (data) return data
  throw new StartupError(
    error.issues.map(({ path, message }) => `${path.join('.') || 'options'}: ${message}`).join('; '),
  )
}
