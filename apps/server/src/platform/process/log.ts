import { type Logger, pino } from 'pino'
import type { Environment } from '../settings/environment.ts'

export type Log = Logger

const secrets = ['password', 'passwordHash', 'token', 'tokenHash', 'cookie']
const mostUnwritten = 1_000_000

export function createLog(level: Environment['LOG_LEVEL']): Log {
  // A log on a full disk must neither stop the server nor fill its memory.
  const output = pino.destination({ sync: true, maxLength: mostUnwritten }).on('error', () => {})
  return pino({ level, redact: secrets.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]) }, output)
}
