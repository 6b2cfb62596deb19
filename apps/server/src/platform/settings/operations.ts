import ms from 'ms'
import * as z from 'zod'
import { positiveCount, positiveDuration, section, timerDuration } from './fields.ts'

export const backupSettings = section({
  /** Null means only with the embedded database. */
  scheduled: z.boolean('must be true or false').nullable().default(null),
  every: positiveDuration.default(ms('1d')),
  keep: positiveCount.max(1_000).default(7),
  /** None is scheduled until the server has run this long, so that players who return after a restart come first. */
  afterStart: timerDuration.default(ms('15m')),
  /** From `DATA_DIR`, unless it is absolute. */
  folder: z.string('must be a path').min(1, 'must be a path').default('backups'),
  /** A backup is not started, or is stopped, sooner than leave less on its disk. */
  leaveFreeMegabytes: positiveCount.default(500),
})

export const webhookSettings = section({
  /** The waits between attempts. After the last, a delivery is given up. */
  retries: z.array(positiveDuration).max(30).prefault(['5s', '30s', '2m', '10m', '30m', '2h', '6h', '12h']),
  /** Each webhook is sent at most one message in this time. */
  sendEvery: timerDuration.default(2_000),
})
