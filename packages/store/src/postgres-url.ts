import type { ClientConfig } from 'pg'
import { parse, toClientConfig } from 'pg-connection-string'
import { StartupError } from './startup-error.ts'

const libpqModes = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']

export interface PostgresTarget {
  /** To be tried in order: with `sslmode=prefer`, TLS and then none. */
  configs: ClientConfig[]
  /** Prisma's `?schema=`. */
  schema: string | undefined
}

/** Reads `DATABASE_URL` as `psql` and Prisma do. By itself, `pg` verifies certificates where they do not. */
export function readPostgresUrl(address: string): PostgresTarget {
  // Prisma's way to ask for a check, and libpq's way to name the system's own authorities.
  const asksForCheck = /[?&](sslaccept=strict|sslrootcert=system)(&|$)/.test(address)
  const url = address.replace(/(?<=[?&])sslrootcert=system(?=&|$)/, '')
  const given = parse(url, { useLibpqCompat: !url.includes('uselibpqcompat') })
  const schema = typeof given.schema === 'string' && given.schema ? given.schema : undefined
  const withMode = (mode: string) => {
    const named = `${url}${url.includes('?') ? '&' : '?'}sslmode=${mode}&uselibpqcompat=true`
    return toClientConfig(parse(named))
  }
  if (asksForCheck) return { configs: [withMode('verify-full')], schema }
  // `ssl=true` and `no-verify` are the driver's own.
  if (/[?&]ssl=/.test(url)) return { configs: [toClientConfig(given)], schema }
  const mode = typeof given.sslmode === 'string' ? given.sslmode : process.env.PGSSLMODE || 'prefer'
  if (mode === 'no-verify') return { configs: [withMode('prefer')], schema }
  if (!libpqModes.includes(mode))
    throw new StartupError(`DATABASE_URL: sslmode must be one of ${libpqModes.join(', ')}`)
  const modes = { prefer: ['prefer', 'disable'], allow: ['disable', 'prefer'] }[mode] ?? [mode]
  return { configs: modes.map(withMode), schema }
}
