import { type Logger, pino } from 'pino'
import type { Environment } from './settings/environment.ts'

export type Log = Logger

const secrets = ['password', 'passwordHash', 'token', 'tokenHash', 'cookie']

export function createLog(level: Environment['LOG_LEVEL']): Log {
  return pino({ level, redact: secrets.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]) })
}
