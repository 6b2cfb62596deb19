import { resolve } from 'node:path'
import { StartupError } from '@seatkeeper/store/startup-error'
import * as z from 'zod'
import { checkQuicVariables, quicVariables } from './quic-variables.ts'

const port = 'must be a whole number from 0 to 65535'
const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` }).optional()

/** A proxy may or may not take its path off, so the path must not look like one of the server's own. */
const ownPaths = /^\/(admin|api|assets|internal|socket\.io)(\/|$)/

/** With no slash at its end, so that a path can be added to it. */
const publicUrl = address(/^https?$/, 'https://cards.example.org')
  .unwrap()
  .transform((text) => new URL(text))
  .refine(({ pathname }) => /^[\w./~%-]*$/.test(pathname), 'its path may hold only letters, digits and . / _ ~ -')
  .refine(
    ({ pathname }) => !ownPaths.test(pathname),
    'its path may not begin with admin, api, assets, internal or socket.io',
  )
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''))

const variables = z.object({
  PORT: z.coerce.number(port).int(port).min(0, port).max(65535, port).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@localhost/seatkeeper')
    .optional(),
  REDIS_URL: address(/^rediss?$/, 'redis://localhost:6379'),
  NODE_ID: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be letters, digits, - and _, such as node-1')
    .optional(),
  NODE_URL: address(/^https?$/, 'http://10.0.0.1:3000'),
  METRICS_TOKEN: z.string().optional(),
  SECRET: z.string().optional(),
  PUBLIC_URL: publicUrl.optional(),
  ...quicVariables.shape,
  CONFIG_FILE: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']))
    .default('info'),
})

const neededByNodes = ['NODE_ID', 'NODE_URL', 'DATABASE_URL', 'REDIS_URL', 'SECRET'] as const

const environment = variables.superRefine((given, context) => {
  checkQuicVariables(given, context)
  if (given.NODE_ID === undefined && given.NODE_URL === undefined) return
  for (const name of neededByNodes.filter((name) => given[name] === undefined)) {
    context.addIssue({ code: 'custom', path: [name], message: 'must be set on a node of a cluster' })
  }
})
export type Environment = z.infer<typeof environment>

/** A variable that is empty counts as unset. No value is echoed in an error, since some are secret. */
export function readEnvironment(env: NodeJS.ProcessEnv): Environment {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined])
  const result = environment.safeParse(Object.fromEntries(given))
  if (result.success) return result.data
  throw new StartupError(result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '))
}
